import type { Moment } from "./moment";
import { regionWord } from "./words";

/** A line of text, and the kinds of step that light it. */
type Line = [text: string, ...kinds: string[]];

export interface Listing {
  lines: string[];
  /** The line of the step in hand, or -1. */
  lit: number;
}

function search(moment: Moment): Line[] {
  const { kind, alpha, defeatist, bound, check } = moment.run.settings;
  const keep = "keep it if it is among the k best";
  if (kind === "brute")
    return [
      ["for each point:", "visit"],
      [`  measure it; ${keep}`, "examine"],
    ];
  const region =
    kind === "point-kd" && bound === "plane"
      ? "the cut before node"
      : `node’s ${regionWord(moment)}`;
  const test = `distance to ${region} > radius${alpha > 1 ? " / α" : ""}`;
  if (kind === "rp") {
    return [
      ["queue the root of each tree"],
      ["take the most promising node from the queue:", "visit"],
      [
        defeatist
          ? "  if it is not on the query’s side: prune it"
          : `  if the budget is spent, or ${test}: prune it`,
        "prune",
      ],
      [`  if it is a leaf: measure each new point; ${keep}`, "examine"],
      ["  else: go on to the query’s side; queue the other", "descend"],
    ];
  }
  const near: Line = ["  search(the nearer child)", "descend"];
  const far: Line = defeatist
    ? ["  prune the other child", "prune"]
    : ["  search(the other child)"];
  const own: Line = [`  measure node’s point; ${keep}`, "examine"];
  const scan: Line = [`  if node is a leaf: measure each point; ${keep}`, "examine"];
  const middle =
    kind !== "point-kd" ? [scan, near] : check === "descending" ? [own, near] : [near, own];
  const guard: Line[] = defeatist ? [] : [[`  if ${test}: prune it`, "prune"]];
  return [["search(node):", "visit"], ...guard, ...middle, far];
}

function build({ run: { settings } }: Moment): Line[] {
  const { kind, splitAxis, splitValue } = settings;
  if (kind === "brute") return [["keep the points in one list", "leaf"]];
  const axis = splitAxis === "widest" ? "the widest axis" : "the next axis";
  const split = {
    "point-kd": "make a node of the median along this depth’s axis",
    kd: `cut ${axis} at ${splitValue === "median" ? "the median" : "the middle of the range"}`,
    ball: "wrap them in a ball, and part them in two",
    rp: "cut across a random direction, near the middle",
  }[kind];
  return [
    ["build(points):", "rebuild"],
    [
      `  if ${kind === "point-kd" ? "there is only one" : "they fit in a leaf"}: make a leaf`,
      "leaf",
    ],
    [`  ${split}`, "split"],
    ["  build(the left points); build(the right points)"],
  ];
}

const GO_DOWN: Line = ["  go down to the point’s side of each node", "descend"];

function insert({ tree }: Moment): Line[] {
  if (tree.pointPerNode) {
    return [
      ["insert(point):"],
      GO_DOWN,
      ["  make a node in the free place; its depth picks its axis", "add"],
    ];
  }
  return [
    ["insert(point):"],
    GO_DOWN,
    ["  add it to the leaf", "add"],
    ["  if the leaf is too full, or a node is lopsided:", "rebuild"],
    ["    build that part afresh", "split", "leaf"],
  ];
}

function remove({ tree }: Moment): Line[] {
  const start: Line[] = [["remove(point):"], GO_DOWN, ["  find it", "find"]];
  if (tree.pointPerNode) {
    return [
      ...start,
      [
        "  until the gap is at a leaf: fill it with the least point below, along its axis",
        "replace",
      ],
      ["  drop that leaf", "drop"],
    ];
  }
  return [
    ...start,
    ["  take it out of its leaf", "drop"],
    ["  if a node is left sparse or lopsided:", "rebuild"],
    ["    build that part afresh", "split", "leaf"],
  ];
}

function linesFor(moment: Moment): Line[] {
  if (moment.kind === "search") return search(moment);
  const { kind, steps } = moment.recording;
  if (kind === "remove") return remove(moment);
  return kind === "add" || steps[0]?.kind === "add" ? insert(moment) : build(moment);
}

export function listingOf(moment: Moment): Listing {
  const lines = linesFor(moment);
  return {
    lines: lines.map(([text]) => text),
    lit: lines.findIndex(([, ...kinds]) => kinds.includes(moment.step?.kind ?? "")),
  };
}
