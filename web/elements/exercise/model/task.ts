import type { Kind } from "../catalogue";
import type { Misconception } from "../misconceptions";
import type { Output, Reply, Settings } from "../records/schema";
import type { Mark, TaskFigure } from "./figure";

export interface Exercise {
  /** What progress and results are filed under. */
  name: string;
  title: string;
  kind: Kind;
  /** The JSON of a teacher's exercise. */
  definition?: unknown;
  /** The latest, which new attempts are dealt. See `revisions.ts`. */
  revision: number;
  make(seed: number, preset?: string, revision?: number): Task;
}

/** One instance of an exercise. The five kinds share these three ways of answering. */
export type Task = Quiz | Challenge | CodingTask;

interface Common {
  /** What the learner is to do. */
  brief: string;
  /** From a nudge to nearly the answer. */
  hints: string[];
}

/** Why an answer is wrong. */
export interface Objection {
  text: string;
  misconception?: Misconception;
  /** Drawn over the figure. */
  marks?: Mark[];
}

export interface Feedback extends Objection {
  right: boolean;
}

/** One step of a worked solution. */
export interface Slide {
  text: string;
  figure: TaskFigure;
  code?: string;
}

/** Questions in order, each marked at once. */
export interface Quiz extends Common {
  type: "quiz";
  /** A prediction stands, right or wrong. A step of an algorithm is asked until it is right. */
  predicts?: boolean;
  questions: Question[];
  /** The figure once every question is answered, if not the last question's own. */
  ending?: TaskFigure;
}

export interface Question {
  prompt: string;
  figure: TaskFigure;
  /** Without choices, the reply is a number. */
  choices?: Choice[];
  answer: Reply;
  /** How far a number may be from the answer. */
  tolerance?: number;
  /** Turns a number into the answer's units, where it can be written in others. */
  inUnits?(reply: number): number;
  /** The replies that tie with the answer. */
  alsoRight?: Reply[];
  /** The whole quiz, with this tied reply as the answer here. Without it, the quiz follows `answer`. */
  ifTied?(reply: Reply): Quiz;
  /** Why the answer is right. */
  because: string;
  whyNot(reply: Reply): Objection;
  /** Played once the question is answered. */
  reveal?: TaskFigure[];
}

export interface Choice {
  key: string;
  label: string;
  /** The point, tree node or spot that can be clicked to choose this. */
  point?: number;
  node?: number;
  at?: number[];
  /** Drawn while the choice is hovered or focused. */
  preview?: Mark[];
}

/** A goal, and controls to reach it with. Any settings that reach it pass. */
export interface Challenge extends Common {
  type: "challenge";
  controls: Control[];
  start: Settings;
  solution: Settings;
  /** What shows while the learner plays. */
  show(settings: Settings): { figure: TaskFigure; meters?: Meter[] };
  /** With `figure` where checking shows more than playing does. */
  judge(settings: Settings): Feedback & { figure?: TaskFigure };
  walkthrough(): Slide[];
}

/** Every setting is a list of numbers: a spot's coordinates, one value, or an order. */
export type Control = { key: string; label: string } & (
  | { type: "spot"; min: number[]; max: number[] }
  | { type: "slider"; values: number[] }
  | { type: "options"; options: string[] }
  | { type: "switch" }
  | { type: "order"; items: string[] }
);

export interface Meter {
  label: string;
  value: number;
  /** The end of the bar. */
  max: number;
  goal: number;
  wants: "at least" | "at most";
  format(value: number): string;
}

/** A function to write, and cases that the library has already answered. */
export interface CodingTask extends Common {
  type: "code";
  functionName: string;
  starter: string;
  solution: string;
  /** Smallest first. */
  cases: Case[];
  /** The case that illustrates the brief. */
  example: Case;
  /** A known mistake that would explain all of these wrong outputs. */
  diagnose(failures: { at: number; output: Returned }[], outputs: Output[]): Objection | undefined;
  walkthrough(): Slide[];
}

export type Returned = Extract<Output, { value: unknown }>;

export interface Case {
  args: unknown[];
  /** The call, as the learner would write it. */
  call: string;
  figure: TaskFigure;
  /** Null if the output is right. */
  objectTo(output: Returned): Objection | null;
}
