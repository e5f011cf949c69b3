import { kindOf } from "../indexes";
import type { Moment, SearchMoment } from "./moment";
import { figure, whole, withUnit } from "./words";

/** What is said of a moment. */
export interface Narration {
  sentence: string;
  /** Which thing the algorithm has just done, by its kind's name for it. */
  beat?: string;
}

export interface Listing {
  lines: string[];
  /** The line of the step in hand, or -1. */
  lit: number;
}

function outcome({ result, recording, data }: SearchMoment): string {
  const { count } = result.points;
  if (count === 0) return `There are no ${data.plural} yet.`;
  if (!recording) return `The index holds ${data.counted(count)}.`;
  const { missed, outcome, isProved } = recording;
  const skipped = count - outcome.examined.length;
  if (skipped <= 0)
    return `The search measured the distance to every one of the ${data.counted(count)}.`;
  const measured = `The search measured ${data.counted(outcome.examined.length)}`;
  if (isProved)
    return `${measured}, and proved that the other ${whole(skipped)} could be no nearer.`;
  if (missed.length === 0)
    return `${measured}. It took a chance on the rest, and its answer is right.`;
  const [{ id, distance }] = missed;
  const others = missed.length > 1 ? `, and ${missed.length - 1} more of the true neighbours` : "";
  return `${measured}, and missed ${data.nameOf(id)}, ${withUnit(figure(distance), data.unit)} away${others}.`;
}

export function narrate(moment: Moment): Narration {
  const { search, edit } = kindOf(moment.settings);
  if (moment.kind === "edit") return { sentence: edit.tell(moment), beat: moment.step?.kind };
  if (moment.isFinished || !moment.recording) return { sentence: outcome(moment) };
  if (moment.step) {
    const [beat, sentence] = search.tell(moment, moment.step);
    return { sentence, beat };
  }
  const { scene, source } = moment.result;
  const wanted =
    scene.k === 1 ? `nearest ${source.noun[0]}` : `${scene.k} nearest ${source.noun[1]}`;
  return { sentence: `We want the ${wanted}. Nothing is found yet, so the radius has no limit.` };
}

export function listingOf(moment: Moment): Listing {
  const { search, edit } = kindOf(moment.settings);
  const lines = moment.kind === "edit" ? edit.pseudoCode(moment) : search.pseudoCode(moment);
  const { beat = "" } = narrate(moment);
  return {
    lines: lines.map(([text]) => text),
    lit: lines.findIndex(([, ...beats]) => beats.includes(beat)),
  };
}
