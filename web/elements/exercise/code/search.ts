import { range } from "d3-array";
import { rowsAt } from "../../../indexes/tree/tree";
import { decisionsOf } from "../be-the-algorithm/decisions";
import { type Dice, deal } from "../model/dice";
import { line, type Mark } from "../model/figure";
import { anywhere, dots } from "../model/plots";
import type { Case, CodingTask, Objection, Returned } from "../model/task";
import { nearest, presetSettings, type Search, search, searchFigure } from "../model/trees";
import { listingOf, written } from "./coding";
import { faultBehind, type Node } from "./search-faults";

function nested(run: Search, node: number): Node | null {
  if (node < 0) return null;
  const { tree, plot } = run;
  const [id] = rowsAt(tree, node);
  return {
    id,
    point: plot.points[id],
    axis: tree.depth[node] % 2,
    left: nested(run, tree.left[node]),
    right: nested(run, tree.right[node]),
  };
}

/** One case under both textbook orders. Either is a fair way to write the search. */
interface Trial {
  run: Search;
  allowed: number;
}

function trialOf(dice: Dice, count: number): Trial {
  return deal(() => {
    const plot = dots(range(count).map(() => anywhere(dice)));
    const query = anywhere(dice, 2);
    const runs = (["wikipedia", "kelleher"] as const).map((preset) =>
      search(plot, presetSettings(preset), query),
    );
    const [first, second] = nearest(plot.points, query, 2);
    const isClose = runs
      .flatMap(decisionsOf)
      .some(({ bound, reach }) => Math.abs(bound - reach) < 1e-6);
    const isOnCut = plot.points.some((point) => point.some((value, axis) => value === query[axis]));
    if (isClose || isOnCut || (second && second.distance - first.distance < 1e-6)) return false;
    return { run: runs[0], allowed: Math.max(...runs.map(({ examined }) => examined.length)) };
  });
}

function isAnswer({ plot, neighbors }: Search, { value }: Returned): boolean {
  return Array.isArray(value) && String(value) === String(plot.points[neighbors[0].id]);
}

function caseOf({ run, allowed }: Trial): Case {
  const { plot, query } = run;
  return {
    args: [nested(run, 0), query],
    call: `nearest(a tree of ${plot.points.length}, ${written(query)})`,
    figure: searchFigure(run),
    objectTo(output) {
      const { value, reads } = output;
      if (!isAnswer(run, output)) {
        const marks =
          Array.isArray(value) && value.length === 2 ? [line(query, value, "wrong")] : [];
        const [{ id }] = run.neighbors;
        const seen = reads.includes(id)
          ? "Your code looked at that point, but did not return it."
          : "Your code never looked at that point.";
        return {
          text: `You returned ${written(value)}, and the library finds ${written(plot.points[id])}. ${seen}`,
          marks,
        };
      }
      if (reads.length <= allowed) return null;
      return {
        text: `The answer is right, but you looked at ${reads.length} nodes where ${allowed} would do. Those that the search in the picture skips are ringed in red.`,
        marks: reads
          .filter((row) => !run.examined.includes(row))
          .map((row): Mark => ({ row, state: "wrong" })),
      };
    },
  };
}

/** What can be seen in these wrong outputs, where no known fault explains them. */
function observe(failures: { run: Search; output: Returned }[]): Objection | undefined {
  if (!Array.isArray(failures[0].output.value))
    return { text: "The answer must be a point, as [x, y]." };
  const readsAll = failures.every(({ run, output }) => output.reads.length === run.tree.length);
  return readsAll && failures.length > 1
    ? { text: "In every case that fails, it looks at every node." }
    : undefined;
}

export function codeSearch(dice: Dice): CodingTask {
  const trials = range(90).map((at) => trialOf(dice, 1 + Math.floor(at / 3)));
  const listing = listingOf(
    {
      functionName: "nearest",
      head: [
        "const distance = (a, b) =>",
        "  Math.hypot(a[0] - b[0], a[1] - b[1]);",
        "",
        "// A node is { point, axis, left, right }, or null.",
        "// A point is [x, y], and an axis is 0 or 1.",
        "// Smaller values along the axis are on the left.",
        "function nearest(node, query, best = null) {",
      ].join("\n"),
      stub: "return node.point;",
      parts: [
        [
          "An empty place changes nothing. The best point so far is handed down, and handed back.",
          "if (node === null) return best;",
        ],
        [
          "Measure this node's own point.",
          "const { point, axis, left, right } = node;\nif (!best || distance(query, point) < distance(query, best)) best = point;",
        ],
        [
          "Search the query's side first, as that is where the radius shrinks fastest.",
          "const gap = query[axis] - point[axis];\nconst [near, far] = gap < 0 ? [left, right] : [right, left];\nbest = nearest(near, query, best);",
        ],
        [
          "Cross the cut only if the circle does.",
          "if (Math.abs(gap) <= distance(query, best)) best = nearest(far, query, best);\nreturn best;",
        ],
      ],
    },
    caseOf(trials[20]),
  );
  return {
    ...listing,
    brief:
      "Return the point of a k-d tree that is nearest to the query. It must be right, and it must prune: you may look at no more nodes than the library does when it measures to the cut.",
    hints: [
      "At each node: check its point, search the query's side, then decide about the other side.",
      "Let gap = query[node.axis] - node.point[node.axis]. Its sign picks the near side, and its size is the distance to the cut.",
      "Pass the best point down, and take it back from each call: best = nearest(near, query, best).",
    ],
    cases: trials.map(caseOf),
    diagnose: (failures, outputs) =>
      faultBehind(
        trials.map(({ run }, at) => ({
          root: nested(run, 0),
          query: run.query,
          output: outputs[at],
        })),
      ) ?? observe(failures.map(({ at, output }) => ({ run: trials[at].run, output }))),
  };
}
