import { PointKdTree, type SearchStep } from "puffin-trees";
import type { Spot } from "../platform/picture";
import { capitalised } from "../platform/words";
import { wordField } from "./fields";
import type { Kind, Line, SearchAccount, Told } from "./kind";
import { previousStep, type SearchMoment } from "./moment";
import { measured } from "./sentences";
import { nearestSpot, treeDiagram } from "./tree/diagram";
import { explainRebalance, treeEdits } from "./tree/edit-account";
import { followsTurn, judging } from "./tree/judging";
import { shortcutFields, shortcuts, takesNoShortcut } from "./tree/settings";
import { snapshotTrees } from "./tree/snapshot";
import type { Tree } from "./tree/tree";
import { abandoned, asked, judged, limitIn } from "./tree/verdicts";
import { cutPlace, nameAt, sideOfCut, turned } from "./tree/wording";

type Beat = "start" | "visit" | "ask" | "prune" | "turn" | "descending" | "unwinding";

function tell(moment: SearchMoment<Tree>, step: SearchStep): Told<Beat> {
  const { data, settings, part: tree } = moment;
  if (step.kind === "descend") return ["turn", turned(moment, step, sideOfCut)];
  const before = previousStep(moment);
  const from = step.kind === "examine" ? step.node : tree.parent[step.node];
  const backUp = before && before.node !== from ? "Back up. " : "";
  if (step.kind === "examine") return [settings.check, backUp + measured(moment, step)];

  const inside = data.counted(tree.size[step.node]);
  if (step.node === 0) return ["start", `Start at the root, whose cell holds all ${inside}.`];
  const cell = `${nameAt(moment, step.node)}’s cell`;
  if (step.kind === "prune" && settings.defeatist) {
    return ["prune", abandoned(moment, step, "A defeatist never crosses a cut", cell)];
  }
  if (followsTurn(tree, step, before) && step.bound === 0) {
    return [
      "visit",
      `Enter ${cell}, with ${inside}. The query is on this side, so it cannot be pruned.`,
    ];
  }
  const subject = `${settings.bound === "plane" ? `the cut before ${cell}` : cell} is`;
  if (moment.isAsking) return ["ask", backUp + asked(moment, step, capitalised(subject))];
  return [step.kind, judged(moment, step, "cell", subject)];
}

const search: SearchAccount<Tree, Beat> = {
  ...judging(true),
  tell,
  dwellsOnPoints: true,
  pseudoCode(moment) {
    const { bound, check, defeatist } = moment.settings;
    const test = defeatist
      ? "it lies across a cut"
      : `${bound === "plane" ? "it lies across a cut that" : "its cell"} is beyond ${limitIn(moment)}`;
    const own: Line<Beat> = ["  measure its point; keep the k best", check];
    const near: Line<Beat> = ["  search(the query’s side)", "turn"];
    return [
      ["search(node):", "start"],
      [`  if ${test}:`, "ask", "visit"],
      ["    prune it", "prune"],
      ...(check === "descending" ? [own, near] : [near, own]),
      ["  search(the other side)"],
    ];
  },
  source: {
    path: "point_kd_tree/point_search.hpp",
    lines: {
      start: ["nodes_.root()"],
      visit: ["observer.visit("],
      ask: ["bool beyondReach"],
      prune: ["observer.prune("],
      turn: ["observer.descend("],
      descending: ["CheckWhen::descending"],
      unwinding: ["CheckWhen::unwinding"],
    },
  },
};

export const pointKdTree: Kind<Tree> = {
  title: "Point k-d tree",
  library: PointKdTree,
  buildOptions: () => ({}),
  isBuiltByInsertion: ({ build }) => build === "insert",
  queryOptions: (settings) => ({
    ...shortcuts(settings),
    bound: settings.bound,
    check: settings.check,
  }),
  isExact: takesNoShortcut,
  replaysMoves: true,
  rebalance(index: PointKdTree, maxSteps) {
    if (maxSteps) return index.traceRebalance({ maxSteps });
    index.rebalance();
  },
  snapshot: (index, viewpoint) =>
    snapshotTrees(index, viewpoint, { geometry: "cell", pointPerNode: true }),
  fields: (settings) => [
    wordField(settings, "build", "split", "Built", {
      insert: "One at a time",
      median: "From medians",
    }),
    wordField(settings, "bound", "bound", "Prune by distance to", {
      cell: "The cell",
      plane: "The cut",
    }),
    wordField(settings, "check", "bound", "Check a node’s point", {
      descending: "On the way down",
      unwinding: "On the way back",
    }),
    ...shortcutFields(settings),
  ],
  phrases: ({ build, bound, check }) => [
    build === "insert" ? "built one at a time" : "built from medians",
    `pruned by the ${bound === "plane" ? "cut" : "cell"}`,
    `checked on the way ${check === "descending" ? "down" : "back"}`,
  ],
  diagram: {
    ...treeDiagram(),
    boundEnd({ part: tree, settings }, lens, { node }, query) {
      if (settings.bound === "cell") return nearestSpot({ ...lens, tree }, node, query);
      const parent = tree.parent[node];
      return query.map((value, side) =>
        tree.normals[2 * parent + side] ? tree.cut[parent] : value,
      ) as Spot;
    },
  },
  search,
  edit: {
    ...treeEdits({
      sideReason: sideOfCut,
      sentence: (moment, node, these) =>
        `Of these ${these}, ${nameAt(moment, node)} is the median, at ${cutPlace(moment, node)}`,
      pseudoCode: () => "make a node of the median along this depth’s axis",
    }),
    explainRebalance,
  },
};
