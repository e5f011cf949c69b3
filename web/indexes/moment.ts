import type { SearchStep } from "puffin-trees";
import type { ColorName } from "../platform/look/palette";
import type { IndexSettings } from "../scene/schema";
import type { Plane } from "./plane";
import type { EditRecording, Part, PlacedEditStep, Progress, SearchRecording } from "./recording";

/** The scene's points, as a kind speaks of them and draws them. */
export interface Data {
  dimensions: number;
  plane: Plane;
  /** What the points are called, such as "puffins". */
  plural: string;
  /** Of distances. */
  unit?: string;
  arePuffins: boolean;
  /** "12 puffins". */
  counted(count: number): string;
  nameOf(row: number): string;
  /** What to write beside the point, if anything. */
  labelOf(row: number): string | undefined;
  colorOf(row: number): ColorName | undefined;
  valueAt(row: number, axis: number): number;
  /** The name of an axis that the index works in, where that is one of the data's own. */
  feature(axis: number): string | undefined;
  /** A value along that axis, in as many digits as suit it. */
  coordinate(axis: number, value: number): string;
}

interface Standing<P> {
  settings: IndexSettings;
  data: Data;
  /** The part on show, which it is, and out of how many. */
  part: P;
  partNumber: number;
  partCount: number;
  /** How many steps have happened. */
  position: number;
  /** Whether the operation has run to its end, and shows its result. */
  isFinished: boolean;
}

export interface SearchMoment<P = Part> extends Standing<P> {
  kind: "search";
  /** Both null when there is no query. */
  recording: SearchRecording | null;
  progress: Progress | null;
  /** What has just happened. */
  step: SearchStep | null;
  /**
   * Whether the verdict on the step's node is not yet given. `progress` is then that of the step
   * before, and `step` reads as a visit either way, so that nothing can give the answer away.
   */
  isAsking: boolean;
  /** The nodes of `part` that the search has put by for later, the newest first. */
  waiting: number[];
  /** How many wait in all the parts, where they were counted. */
  waitingCount?: number;
  /** Whether the reader has no control for alpha, and so has not met its name. */
  hidesAlpha?: boolean;
}

export interface EditMoment<P = Part> extends Standing<P> {
  kind: "edit";
  recording: EditRecording;
  step: PlacedEditStep | null;
  /** Whether `part` is as the edit found it. */
  isBefore: boolean;
}

/** One index, some way through an operation. It depends on nothing but the recording and the step. */
export type Moment<P = Part> = SearchMoment<P> | EditMoment<P>;

/** The step before the one in hand. */
export function previousStep({ recording, position }: SearchMoment): SearchStep | undefined {
  return recording?.steps?.[position - 2];
}
