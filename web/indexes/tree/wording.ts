import type { DescendStep } from "puffin-trees";
import { capitalised, figures } from "../../platform/words";
import type { IndexSettings } from "../../scene/schema";
import type { Moment } from "../moment";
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

export const sideOfCut: SideReason = (moment, step, subject) => {
  const [value, against] = figures(step.value, step.against);
  const feature = cutFeature(moment, step.node);
  const cut = moment.part.pointPerNode ? `${nameAt(moment, step.node)} cuts` : "the cut is";
  if (feature) return `${capitalised(subject)}’s ${feature} is ${value}, and ${cut} at ${against}`;
  return `Along this node’s direction, ${subject} is at ${value} and ${cut} at ${against}`;
};

/** What a bound is compared with, in pseudo-code. */
export function limitIn({ alpha }: IndexSettings): string {
  return alpha > 1 ? "radius / α" : "the radius";
}
