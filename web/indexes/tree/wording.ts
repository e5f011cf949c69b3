import type { DescendStep } from "puffin-trees";
import { capitalised, figures } from "../../platform/words";
import type { Moment, SearchMoment } from "../moment";
import { rowAt } from "./growth";
import type { Tree } from "./tree";

/** Why `subject`, the query or a point, goes to one side of a node. */
export type SideReason = (moment: Moment<Tree>, step: DescendStep, subject: string) => string;

export function cutFeature({ data, part }: Moment<Tree>, node: number): string | undefined {
  return data.feature(part.axis[node]);
}

/** "speed 5.2". */
export function cutPlace(moment: Moment<Tree>, node: number): string {
  const { data, part } = moment;
  const feature = cutFeature(moment, node);
  return feature ? `${feature} ${data.coordinate(part.axis[node], part.cut[node])}` : "this axis";
}

/** The name of a node's own point. */
export function nameAt(moment: Moment<Tree>, node: number): string {
  return moment.data.nameOf(rowAt(moment, node));
}

/** The words for one side of a node. */
interface Side {
  /** "go left", "the left side", "on the left", and "left of" a point. */
  go: string;
  name: string;
  where: string;
  past: string;
}

/** As the reader sees it: in the picture where the cut is upright or level, and else in the tree. */
export function sideOf(moment: Moment<Tree>, node: number, side: DescendStep["side"]): Side {
  const drawn = cutFeature(moment, node) && moment.data.plane.axes?.indexOf(moment.part.axis[node]);
  if (drawn === 0) {
    const name = `the ${side} side`;
    return { go: `go ${side}`, name, where: `on the ${side}`, past: `${side} of` };
  }
  if (drawn === 1) {
    const way = side === "left" ? "below" : "above";
    return { go: `go ${way}`, name: `the side ${way}`, where: way, past: way };
  }
  const name = `the ${side} branch`;
  return { go: `take ${name}`, name, where: `in ${name}`, past: `${side} at` };
}

export const sideOfCut: SideReason = (moment, step, subject) => {
  const [value, against] = figures(step.value, step.against);
  const feature = cutFeature(moment, step.node);
  const owner = moment.part.pointPerNode && nameAt(moment, step.node);
  const place = feature
    ? `${capitalised(subject)}’s ${feature} is ${value}`
    : `Across this cut, ${subject} is at ${value}`;
  if (step.value === step.against) return `${place}, just on ${owner ? `${owner}’s` : "the"} cut`;
  return `${place}, and ${owner ? `${owner} cuts` : "the cut is"} at ${against}`;
};

/** The search takes the query's side of a node, and puts the other by. */
export function turned(moment: SearchMoment<Tree>, step: DescendStep, reason: SideReason): string {
  const { node, side } = step;
  const otherSide = side === "left" ? "right" : "left";
  const [own, other] = [sideOf(moment, node, side), sideOf(moment, node, otherSide)];
  const why = reason(moment, step, "the query");
  const move = moment.part[side][node] < 0 ? `its side, ${own.where}, is empty` : own.go;
  const waits = moment.waiting.includes(moment.part[otherSide][node]);
  return `${why}: ${move}.${waits ? ` ${capitalised(other.name)} waits.` : ""}`;
}
