import type { Objection, Returned } from "../model/task";
import type { Output } from "../records/schema";

/** A node as the learner's code is given it. */
export interface Node {
  id: number;
  point: number[];
  axis: number;
  left: Node | null;
  right: Node | null;
}

/** The places where a search is commonly written wrongly. Left out, each is as in the solution. */
interface Slips {
  axis?: number;
  goesLeft?(gap: number): boolean;
  crosses?(gap: number, radius: number): boolean;
  /** The calls whose result is not taken back, and those that are not given the best so far. */
  drops?: Call[];
  forgets?: Call[];
  /** Whether what such a call returns is still compared with the best so far. */
  compares?: boolean;
  /** Goes left first, and tests whichever side is the far one. */
  isLeftFirst?: boolean;
}

type Call = "near" | "far";
type Fault = Objection & { slips: Slips[] };

const CALLS: Call[][] = [["near"], ["far"], ["near", "far"]];

const FAULTS: Fault[] = [
  {
    text: "goes down one path and never backs up",
    misconception: "own-leaf",
    slips: [{ crosses: () => false }],
  },
  { text: "never prunes", slips: [{ crosses: () => true }] },
  {
    text: "has its sides swapped, and takes the far side of each cut for the query's",
    slips: [{ goesLeft: (gap) => gap > 0 }],
  },
  {
    text: "always goes left first, and so sometimes takes the far side of a cut first",
    misconception: "child-order",
    slips: [{ isLeftFirst: true }],
  },
  { text: "uses one axis at every node, and not node.axis", slips: [{ axis: 0 }, { axis: 1 }] },
  {
    text: "drops what a recursive call returns",
    slips: CALLS.map((drops) => ({ drops })),
  },
  {
    text: "does not pass the best so far down to a recursive call",
    slips: CALLS.flatMap((forgets) => [{ forgets }, { forgets, compares: true }]),
  },
  {
    text: "tests the far side with one distance squared and the other plain. Make them both plain or both squared",
    misconception: "squared",
    slips: [
      { crosses: (gap, radius) => gap ** 2 <= radius },
      { crosses: (gap, radius) => Math.abs(gap) <= radius ** 2 },
    ],
  },
  {
    text: "tests the far side with a gap that can be negative",
    slips: [
      { crosses: (gap, radius) => gap <= radius },
      { crosses: (gap, radius) => -gap <= radius },
    ],
  },
  {
    text: "has the test for the far side the wrong way round",
    slips: [{ crosses: (gap, radius) => Math.abs(gap) > radius }],
  },
];

interface Behaviour extends Returned {
  /** Whether it measured to a best point that had been lost, which makes most code throw. */
  mayThrow: boolean;
}

/** What the solution would read and return with these slips, measuring a node early or late. */
function slipped(root: Node | null, query: number[], slips: Slips, isLate: boolean): Behaviour {
  const { goesLeft = (gap) => gap < 0, crosses = (gap, radius) => Math.abs(gap) <= radius } = slips;
  type Best = number[] | null;
  const reads: number[] = [];
  let mayThrow = false;
  const away = (point: Best): number =>
    point ? Math.hypot(point[0] - query[0], point[1] - query[1]) : Infinity;
  const nearer = (a: Best, b: Best): Best => (away(b) < away(a) ? b : a);
  const call = (which: Call, node: Node | null, best: Best): Best => {
    const found = visit(node, slips.forgets?.includes(which) ? null : best);
    if (slips.drops?.includes(which)) return best;
    return slips.compares ? nearer(best, found) : found;
  };
  const visit = (node: Node | null, given: Best): Best => {
    if (!node) return given;
    reads.push(node.id);
    const axis = slips.axis ?? node.axis;
    const gap = query[axis] - node.point[axis];
    const [near, far] = goesLeft(gap) ? [node.left, node.right] : [node.right, node.left];
    const tryFar = (best: Best): Best => (crosses(gap, away(best)) ? call("far", far, best) : best);
    const best = isLate ? given : nearer(given, node.point);
    if (slips.isLeftFirst && gap >= 0) return call("near", near, nearer(tryFar(best), node.point));
    const found = call("near", near, best);
    mayThrow ||= !found && !isLate;
    return tryFar(isLate ? nearer(found, node.point) : found);
  };
  const value = visit(root, null) ?? "null";
  return { value, reads, mayThrow };
}

export interface Observed {
  root: Node | null;
  query: number[];
  output?: Output;
}

/** Names a fault only if a search with it always reads the same nodes, and returns the same. */
export function faultBehind(cases: Observed[]): Objection | undefined {
  const explains = (slips: Slips, isLate: boolean): boolean =>
    cases.every(({ root, query, output }) => {
      if (!output) return false;
      const { value, reads, mayThrow } = slipped(root, query, slips, isLate);
      if ("error" in output) return mayThrow;
      return String(value) === String(output.value) && String(reads) === String(output.reads);
    });
  const faults = FAULTS.filter(({ slips }) =>
    slips.some((each) => explains(each, false) || explains(each, true)),
  );
  if (faults.length !== 1) return undefined;
  const [{ text, misconception }] = faults;
  return {
    text: `In every case, your code acts just like a search that ${text}.`,
    misconception,
  };
}
