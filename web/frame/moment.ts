import type { SearchStep } from "puffin-trees";
import { progressAfter } from "../engine/progress";
import type { Result, Run } from "../engine/result";
import { kindOf } from "../indexes";
import type * as Indexes from "../indexes/moment";
import { isFlat, planeOf } from "../indexes/plane";
import * as words from "./words";

/** A moment as a kind of index sees it, with all that it was made from. */
export type Moment = Indexes.Moment & { result: Result; run: Run };
export type SearchMoment = Extract<Moment, { kind: "search" }>;
export type EditMoment = Extract<Moment, { kind: "edit" }>;

export function stepCountOf({ edit, search }: Run): number {
  return edit?.steps.length ?? search?.stepCount ?? 0;
}

function dataOf(result: Result): Indexes.Data {
  const { cloud, rows } = result.points;
  const { dimensions, coordinates } = rows;
  return {
    dimensions,
    plane: planeOf(dimensions),
    plural: result.source.noun[1],
    unit: words.distanceUnit(result),
    arePuffins: cloud.puffins ?? false,
    counted: (count) => words.pointCount(result, count),
    nameOf: (row) => words.nameOf(result, row),
    labelOf: (row) => words.labelOf(result, row),
    colorOf: (row) => (cloud.palette === "ramp" ? undefined : cloud.palette[cloud.tone[row]]),
    valueAt: (row, axis) => coordinates[row * dimensions + axis],
    feature(axis) {
      const column = isFlat(result.scene.metric) ? result.layout.features[axis] : undefined;
      return column && words.phraseOf(column);
    },
    coordinate: (axis, value) => words.coordinate(result, axis, value),
  };
}

function withoutVerdict(step: SearchStep | null): SearchStep | null {
  if (step?.kind !== "prune") return step;
  const { tree, node, bound, radius, reach } = step;
  return { kind: "visit", tree, node, bound, radius, reach };
}

/** With `isEarly`, the beat before the scene's step: its question, or else the step before. */
export function momentOf(result: Result, run: Run, isEarly = false): Moment {
  const { scene } = result;
  const { settings, parts, search, edit } = run;
  const isAsking = isEarly && (search?.questions.includes(scene.step ?? 0) ?? false);
  const position = Math.max(0, (scene.step ?? 0) - Number(isEarly && !isAsking));
  const isFinished = scene.step === null || position > stepCountOf(run);
  const chosen = Math.min(scene.show.tree, parts.length - 1);
  const data = dataOf(result);
  const standing = { result, run, settings, data, position, isFinished, partCount: parts.length };
  const inHand = <Step>(steps: Step[]): Step | null =>
    isFinished ? null : (steps[position - 1] ?? null);

  if (edit) {
    const step = inHand(edit.steps);
    const partNumber = isFinished ? chosen : (step?.tree ?? 0);
    const isBefore = !isFinished && !(step?.isAfter ?? edit.kind === "build");
    const part = (isBefore ? edit.before : edit.after)[partNumber];
    return { ...standing, kind: "edit", recording: edit, step, part, partNumber, isBefore };
  }
  const steps = search?.steps ?? [];
  const step = isAsking ? withoutVerdict(inHand(steps)) : inHand(steps);
  const partNumber = step?.tree ?? chosen;
  const part = parts[partNumber];
  const done = position - Number(isAsking);
  const progress =
    search && (isFinished ? search.outcome : progressAfter(steps, done, parts, scene.k));
  const sofar = step && !settings.defeatist ? steps.slice(0, position) : [];
  const queues = parts.map(
    (each, at) =>
      kindOf(settings).search.waiting?.(
        sofar.filter(({ tree }) => tree === at),
        each,
      ) ?? [],
  );
  const [waiting, waitingCount] = [queues[partNumber], queues.flat().length];
  const searching = { recording: search, step, part, partNumber, progress, isAsking, waiting };
  return { ...standing, kind: "search", ...searching, waitingCount };
}
