import { distance, type Neighbor, type SearchStep } from "puffin-trees";
import { rowsAt } from "../../../indexes/tree/tree";
import { nearestSpot } from "./figure";
import { isTied } from "./ties";
import { boxOf, holdsPoints, type Search } from "./trees";

// The index breaks every tie one way. A learner may break each either way, so the solutions that
// the index cannot give are worked out here, on its tree.

/** Points on a grid can tie in more ways than are worth counting. */
const MOST_WAYS = 500;

/** The search with its n-th tie taken the other way wherever `flips[n]`, and the step of each tie. */
function retraced(run: Search, flips: boolean[]): { way: Search; ties: number[] } {
  const { tree, plot, query, k, settings } = run;
  const [steps, ties, examined]: [SearchStep[], number[], number[]] = [[], [], []];
  let best: Neighbor[] = [];
  const flipped = (): boolean => flips[ties.push(steps.length) - 1] ?? false;
  const limits = (): { radius: number; reach: number; tree: number } => {
    const radius = best[k - 1]?.distance ?? Infinity;
    return { radius, reach: radius / settings.alpha, tree: 0 };
  };
  const toRegion = (node: number): number => distance(query, nearestSpot(query, boxOf(run, node)));

  const examine = (node: number): void => {
    for (const id of rowsAt(tree, node)) {
      const found = { id, distance: distance(query, plot.points[id]) };
      best = [...best, found].sort((a, b) => a.distance - b.distance).slice(0, k);
      examined.push(id);
      steps.push({ kind: "examine", node, ...found, rank: best.indexOf(found), ...limits() });
    }
  };

  const enter = (node: number, bound: number, isOnWayDown: boolean): void => {
    const { reach } = limits();
    if (isTied(bound, reach) ? flipped() : bound > reach) {
      const size = tree.size[node];
      steps.push({
        kind: "prune",
        node,
        bound,
        size,
        reason: "bound",
        beyondCut: false,
        ...limits(),
      });
      return;
    }
    steps.push({ kind: "visit", node, bound, ...limits() });
    const isLate = holdsPoints(run) && settings.check === "unwinding";
    if (!isLate) examine(node);
    const [left, right] = [tree.left[node], tree.right[node]];
    const [value, against] = [query[tree.axis[node]], tree.cut[node]];
    let sides = [left, right];
    if (Math.max(left, right) >= 0) {
      const byCut = holdsPoints(run) || isOnWayDown;
      const [a, b] = byCut ? [value, against] : sides.map(toRegion);
      const goesLeft = isTied(a, b) ? flipped() : a < b;
      if (!goesLeft) sides = [right, left];
      const side = goesLeft ? "left" : "right";
      if (byCut) steps.push({ kind: "descend", node, side, value, against, tree: 0 });
    }
    const [near, far] = sides;
    const byPlane = holdsPoints(run) && settings.bound === "plane";
    if (near >= 0) enter(near, byPlane ? 0 : toRegion(near), isOnWayDown);
    if (isLate) examine(node);
    if (far >= 0) enter(far, byPlane ? Math.abs(value - against) : toRegion(far), false);
  };

  enter(0, 0, true);
  return { way: { ...run, steps, examined, neighbors: best }, ties };
}

/** The search with its ties broken in every way, but for the ties at steps that do not `matter`. */
export function tiedSearches(
  run: Search,
  matter: (way: Search, step: number) => boolean = () => true,
): Search[] {
  const waiting: boolean[][] = [[]];
  const ways: Search[] = [];
  for (const flips of waiting) {
    const { way, ties } = retraced(run, flips);
    if (ways.push(way) === MOST_WAYS) break;
    for (const [tie, step] of ties.entries()) {
      if (tie >= flips.length && matter(way, step))
        waiting.push([...flips, ...Array(tie - flips.length).fill(false), true]);
    }
  }
  return ways;
}
