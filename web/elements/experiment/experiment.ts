import type { CSSResult, TemplateResult } from "lit";
import type { SceneInput } from "../../scene";
import type { Measured, Measurement, Row, Settings, Value } from "./measuring/measurement";

export interface Choice<T extends Value = Value> {
  kind: "slider" | "menu" | "switch";
  label: string;
  initial: T;
  values: readonly T[];
  /** What the reader sees for a value, where that is more than the value itself. */
  describe?(value: T): string;
}

/** Text that the experiment's own figure edits: a gap, a sentence or a drawing. */
export interface Text {
  kind: "text";
  initial: string;
  accepts(text: string): boolean;
  /** Ends the sentence "It must be ...". */
  expected: string;
}

export type Setting<T extends Value = Value> = Choice<T> | Text;

export interface FigureActions<S extends Settings = Settings> {
  /** The settings now in force. The rows on show may still be those of earlier ones. */
  current: S;
  change(settings: Partial<S>): void;
  /** Whether the author lets the reader change this setting. */
  offers(setting: keyof S & string): boolean;
  /** Shows a case in the explorer. */
  open(scene: SceneInput): void;
}

export interface LabFigure<S extends Settings = Settings, R extends Row = Row> {
  name: string;
  title: string;
  /** Takes a whole row, where others go two abreast. */
  wide?: boolean;
  /** The caption is the answer to what the reader just did, so a screen reader should hear it. */
  announce?: boolean;
  /** It draws the first repeat, where others draw the mean of all. */
  drawsOneRepeat?: boolean;
  measurement: Measurement<S, R>;
  /** Is called from the start, with no rows, and again as they come in. */
  draw(rows: readonly Measured<R>[], settings: S, actions: FigureActions<S>): TemplateResult;
  /** Is called once a whole repeat is in. */
  caption(rows: readonly Measured<R>[], settings: S): string;
}

export interface Experiment<S extends Settings = Settings> {
  settings: { [Key in keyof S]: Setting<S[Key]> };
  figures: LabFigure<S>[];
  /** How many coordinates the largest trial holds, where the settings can make that large. */
  size?(settings: S): number;
  /** The built-in set that each trial is given. */
  data?: unknown;
  styles?: CSSResult;
  credit?: { text: string; url: string };
}

/** Ties a figure's rows to those of its measurement. */
export function figure<S extends Settings, R extends Row>(
  definition: LabFigure<S, R>,
): LabFigure<S> {
  return definition;
}
