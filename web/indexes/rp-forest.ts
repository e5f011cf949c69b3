import { RpForest, type SearchStep } from "puffin-trees";
import { counted } from "../platform/words";
import type { IndexSettings } from "../scene/schema";
import type { Field } from "./fields";
import type { Kind, Line, SearchAccount, Told } from "./kind";
import { previousStep, type SearchMoment } from "./moment";
import { measured } from "./sentences";
import { treeDiagram } from "./tree/diagram";
import { treeEdits } from "./tree/edit-account";
import { judging } from "./tree/judging";
import { goingDown } from "./tree/search-account";
import { leafField, leafPhrase, leafSizeFor, shortcutFields, shortcuts } from "./tree/settings";
import { snapshotTrees } from "./tree/snapshot";
import type { Tree } from "./tree/tree";
import { abandoned, asked, judged, limitIn, stillWaiting } from "./tree/verdicts";
import { sideOfCut, turned } from "./tree/wording";

const TREE_COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16];
const BUDGETS = [5, 10, 20, 50, 100, 200, 500, 1000, 5000];

function forestFields({ trees, budget, seed, defeatist }: IndexSettings): Field[] {
  const control = "forest";
  const fields: Field[] = [
    { as: "slider", control, title: "Trees", key: "trees", value: trees, stops: TREE_COUNTS },
  ];
  if (trees > 1) fields.push({ as: "part", control, title: "Tree shown", count: trees });
  if (!defeatist) {
    const budgets = [...new Set([...BUDGETS, budget ?? BUDGETS[0]])].sort((a, b) => a - b);
    fields.push({
      as: "menu",
      control,
      title: "Budget",
      value: String(budget ?? ""),
      choices: [
        ["", "Automatic"],
        ...budgets.map((each): [string, string] => [String(each), `${each} points`]),
      ],
      change: (text) => ({ budget: text ? Number(text) : null }),
    });
  }
  return [
    ...fields,
    { as: "button", control, title: "New seed", change: { seed: (seed + 1) % 2 ** 32 } },
  ];
}

type Beat = "start" | "ask" | "reopen" | "turn" | "goDown" | "scan" | "examine" | "prune" | "stop";

/** Whether the search has come back to a root, to measure all that is left. */
function isScanning({ recording, position }: SearchMoment<Tree>, { tree }: SearchStep): boolean {
  const earlier = recording?.steps?.slice(0, position - 1) ?? [];
  return earlier.some((step) => step.tree === tree);
}

function tell(moment: SearchMoment<Tree>, step: SearchStep): Told<Beat> {
  if (step.kind === "examine") return ["examine", measured(moment, step)];
  if (step.kind === "descend") return ["turn", turned(moment, step, sideOfCut)];
  const inTree = moment.partCount > 1 ? ` in tree ${step.tree + 1}` : "";
  if (moment.isAsking) {
    const question = asked(moment, step, "It is at least");
    return ["ask", `Back up to a cell that waited${inTree}. ${question}`];
  }
  const subject = "the cell is at least";
  if (step.kind === "visit") {
    if (step.node === 0 && isScanning(moment, step)) {
      return ["scan", "So few are left unmeasured that it is quicker to measure them all."];
    }
    if (step.node === 0) return ["start", goingDown(moment, step, "cell")];
    if (previousStep(moment)?.kind === "descend")
      return ["goDown", goingDown(moment, step, "cell")];
    return ["reopen", judged(moment, step, "cell", subject)];
  }
  const what = step.node === 0 ? `tree ${step.tree + 1}` : `this cell${inTree}`;
  if (moment.settings.defeatist) {
    return ["stop", abandoned(moment, step, "A defeatist never backs up", what)];
  }
  if (step.reason === "budget")
    return ["stop", abandoned(moment, step, "The budget is spent", what)];
  if (step.size === 0)
    return ["prune", `This cell is empty: skip it.${stillWaiting(moment, "cell")}`];
  return ["prune", judged(moment, step, "cell", subject)];
}

const search: SearchAccount<Tree, Beat> = {
  ...judging(),
  tell,
  pseudoCode(moment) {
    const { settings } = moment;
    const isOne = settings.trees === 1;
    const rest: Line<Beat>[] = settings.defeatist
      ? [["skip all that is in the queue", "stop"]]
      : [
          ["while the budget lasts, take the queue’s best node:"],
          [`  if its cell is beyond ${limitIn(moment)}:`, "ask", "reopen"],
          ["    prune it", "prune"],
          ["  else: down(node)"],
          ["skip what is left or, if that is little, measure it", "stop", "scan"],
        ];
    return [
      [isOne ? "down(the root)" : "for each tree that is needed: down(its root)", "start"],
      ...rest,
      ["down(node):"],
      ["  at each cut, go to the query’s side; queue the other", "turn", "goDown"],
      [
        isOne
          ? "  at the leaf, measure its points; keep the k best"
          : "  at the leaf, vote for its points; measure those with enough votes",
        "examine",
      ],
    ];
  },
  source: {
    path: "rp_forest/forest_search.hpp",
    lines: {
      start: ["goDown(root"],
      ask: ["side.bound < nearest.reach()"],
      reopen: ["goDown(side"],
      turn: ["observer.descend("],
      goDown: ["observer.descend(", "observer.visit("],
      scan: ["observer.visit(kRoot"],
      examine: [".voteFor("],
      prune: ["bool prunes(", "observer.prune("],
      stop: ["void reportUnopened(", "observer.prune("],
    },
  },
};

export const rpForest: Kind<Tree> = {
  title: "Random projection",
  library: RpForest,
  buildOptions: (settings, rows) => ({
    leafSize: leafSizeFor(settings, rows),
    trees: settings.trees,
    seed: settings.seed,
  }),
  copies: ({ trees }) => trees,
  queryOptions: (settings) => ({ ...shortcuts(settings), budget: settings.budget ?? undefined }),
  isExact: () => false,
  exactOptions: { budget: Infinity },
  snapshot(index: RpForest, viewpoint) {
    // A slanted cut through more than two dimensions leaves no line in the picture.
    const geometry = index.dimensions > 2 ? "extent" : "cell";
    return snapshotTrees(index, viewpoint, { geometry, pointPerNode: false }, index.trees);
  },
  fields: (settings, rows) => [
    leafField(settings, rows),
    ...forestFields(settings),
    ...shortcutFields(settings),
  ],
  phrases: (settings) => [
    leafPhrase(settings),
    counted(settings.trees, "tree"),
    settings.budget ? `a budget of ${settings.budget}` : "",
    `seed ${settings.seed}`,
  ],
  diagram: treeDiagram(),
  search,
  edit: treeEdits({
    sideReason: sideOfCut,
    sentence: (_moment, _node, these) => `Cut these ${these} across a random direction`,
    pseudoCode: () => "cut across a random direction, near the middle",
  }),
};
