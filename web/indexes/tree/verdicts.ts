import type { PruneStep, VisitStep } from "puffin-trees";
import { capitalised, counted, figures, whole, withUnit } from "../../platform/words";
import type * as Any from "../moment";
import type { Tree } from "./tree";

type SearchMoment = Any.SearchMoment<Tree>;
type Judged = VisitStep | PruneStep;
export type Region = "box" | "ball" | "cell";

/** What a bound is compared with. */
export function limitIn({ settings, hidesAlpha }: SearchMoment): string {
  if (settings.alpha === 1 || settings.defeatist) return "the radius";
  return hidesAlpha ? "the inner radius" : "radius / α";
}

/** "2.4", and the limit that it is held against. */
function compared({ data }: SearchMoment, { bound, reach }: Judged): string[] {
  return figures(bound, reach).map((text) => withUnit(text, data.unit));
}

function skipped({ data }: SearchMoment, { size }: PruneStep): string {
  return `skip its ${data.counted(size)}`;
}

/** " 2 boxes still wait.", or nothing where none does. */
export function stillWaiting({ waitingCount }: SearchMoment, region: Region): string {
  if (!waitingCount) return "";
  const plural = region === "box" ? "boxes" : `${region}s`;
  return ` ${counted(waitingCount, `${region} still waits`, `${plural} still wait`)}.`;
}

/** The beat before a verdict. `subject` is what the bound measures to, as in "It is". */
export function asked(moment: SearchMoment, step: Judged, subject: string): string {
  const [bound, reach] = compared(moment, step);
  const limit = step.reach < Infinity ? `${limitIn(moment)} is ${reach}` : "there is no radius yet";
  return `${subject} ${bound} away, and ${limit}. Prune or visit?`;
}

/** "2.4 away, beyond the radius, 1.1". */
function standing(moment: SearchMoment, step: Judged): string {
  const [bound, reach] = compared(moment, step);
  const relation =
    step.bound === step.reach ? "just at" : step.bound < step.reach ? "within" : "beyond";
  return step.reach === Infinity
    ? `${bound} away, with no radius yet to prune by`
    : `${bound} away, ${relation} ${limitIn(moment)}, ${reach}`;
}

/** The verdict, which makes sense without its question. `subject` is as in "the box is". */
export function judged(
  moment: SearchMoment,
  step: Judged,
  region: Region,
  subject = `the ${region} is`,
): string {
  const [bound, reach] = compared(moment, step);
  const fact =
    step.kind === "prune" && step.beyondCut
      ? `${subject} ${bound} away, and even the cut is beyond ${limitIn(moment)}, ${reach}`
      : `${subject} ${standing(moment, step)}`;
  if (step.kind === "prune") {
    const tie = step.reason === "ties" ? ", and a tie would lose" : "";
    return `Prune: ${fact}${tie}. ${capitalised(skipped(moment, step))}.${stillWaiting(moment, region)}`;
  }
  const inside = moment.data.counted(moment.part.size[step.node]);
  const hope = moment.part.size[step.node] === 1 ? `Its ${inside}` : `One of its ${inside}`;
  if (step.reach === Infinity) return `Visit: ${fact}. Look at its ${inside}.`;
  return `Visit: ${fact}. ${hope} could ${step.bound < step.reach ? "be nearer" : "tie"}.`;
}

/** A search that has stopped passes over a node. The reason is given once, and then a running count. */
export function abandoned(
  moment: SearchMoment,
  step: PruneStep,
  why: string,
  what: string,
): string {
  let [nodes, points] = [0, 0];
  for (const each of moment.recording?.steps?.slice(0, moment.position) ?? []) {
    if (each.kind !== "prune" || (each.reason === "budget") !== (step.reason === "budget"))
      continue;
    nodes++;
    points += each.size;
  }
  if (nodes === 1) return `${why}, so ${what} is left out: ${skipped(moment, step)}.`;
  // A forest's trees hold the same points, so their counts cannot be added up.
  const total =
    moment.partCount > 1 ? `${whole(nodes)} branches` : `${moment.data.counted(points)}`;
  return `Leave out ${what} too: ${skipped(moment, step)}. That makes ${total} left out.`;
}
