import { cross, least, range } from "d3-array";
import type { Settings } from "../records/schema";
import type { TaskFigure } from "./figure";
import type { Challenge, Control, Meter, Objection } from "./task";
import { listed } from "./words";

export type Dial = Extract<Control, { type: "slider" | "options" | "switch" }>;
/** One number for each dial: a slider's value, an option's position, or 0 or 1. */
export type Dialled = Record<string, number>;

/** A challenge whose answer is the setting of a few dials, and whose goal is on its meters. */
export interface Tuning {
  brief: string;
  hints: string[];
  dials: Dial[];
  start: Dialled;
  /** Default: the first setting that meets every goal. */
  solution?: Dialled;
  meters(dialled: Dialled): Meter[];
  figure(dialled: Dialled): TaskFigure;
  /** Why these settings miss this goal. `way` tells how to turn one dial so as to meet them all. */
  advise(dialled: Dialled, missed: Meter, way: (key: string) => Way): Objection;
  /** Why the right settings work. */
  idea: string | ((dialled: Dialled) => string);
}

/** Undefined where no turn of that dial alone will do. */
export type Way = "up" | "down" | undefined;

export function isMet({ value, goal, wants }: Meter): boolean {
  return wants === "at least" ? value >= goal : value <= goal;
}

function valuesOf(dial: Dial): number[] {
  if (dial.type === "slider") return dial.values;
  return range(dial.type === "options" ? dial.options.length : 2);
}

export function everySetting(dials: Dial[]): Dialled[] {
  return dials.reduce<Dialled[]>(
    (settings, dial) =>
      cross(settings, valuesOf(dial), (rest, value) => ({ ...rest, [dial.key]: value })),
    [{}],
  );
}

/** Keeps what has been measured, as a dial is often turned back. */
export function remembered<Result>(
  measure: (dialled: Dialled) => Result,
): (dialled: Dialled) => Result {
  const results = new Map<string, Result>();
  return (dialled) => {
    const key = Object.entries(dialled).sort().join();
    if (!results.has(key)) results.set(key, measure(dialled));
    return results.get(key) as Result;
  };
}

function reading({ label, value, format }: Meter): string {
  return `${label.toLowerCase()} is ${format(value)}`;
}

function describe(dials: Dial[], dialled: Dialled): string {
  return listed(
    dials.flatMap((dial) => {
      const value = dialled[dial.key];
      if (dial.type === "switch") return value ? [`${dial.label} on`] : [];
      return `“${dial.label}” at ${dial.type === "options" ? dial.options[value] : value}`;
    }),
  );
}

/** Undefined if nothing meets the goals, or if the start already does. */
export function tuningChallenge(tuning: Tuning): Challenge | undefined {
  const { brief, hints, dials, start, meters, figure } = tuning;
  const passes = (dialled: Dialled): boolean => meters(dialled).every(isMet);
  const solution = tuning.solution ?? everySetting(dials).find(passes);
  if (!solution || !passes(solution) || passes(start)) return undefined;

  const wrap = (dialled: Dialled): Settings =>
    Object.fromEntries(dials.map(({ key }) => [key, [dialled[key]]]));
  const unwrap = (settings: Settings): Dialled =>
    Object.fromEntries(dials.map(({ key }) => [key, settings[key][0]]));
  const judge: Challenge["judge"] = (settings) => {
    const dialled = unwrap(settings);
    const missed = meters(dialled).find((meter) => !isMet(meter));
    if (!missed) {
      const idea = typeof tuning.idea === "string" ? tuning.idea : tuning.idea(dialled);
      return { right: true, text: `The ${listed(meters(dialled).map(reading))}. ${idea}` };
    }
    const way = (key: string): Way => {
      const values = dials.filter((dial) => dial.key === key).flatMap(valuesOf);
      const wanted = least(
        values.filter((value) => passes({ ...dialled, [key]: value })),
        (value) => Math.abs(values.indexOf(value) - values.indexOf(dialled[key])),
      );
      return wanted === undefined ? undefined : wanted > dialled[key] ? "up" : "down";
    };
    const advice = tuning.advise(dialled, missed, way);
    const shortfall = `The ${reading(missed)}, and must be ${missed.wants} ${missed.format(missed.goal)}.`;
    return { ...advice, right: false, text: `${shortfall} ${advice.text}` };
  };
  return {
    type: "challenge",
    brief,
    hints,
    controls: dials,
    start: wrap(start),
    solution: wrap(solution),
    show: (settings) => ({ figure: figure(unwrap(settings)), meters: meters(unwrap(settings)) }),
    judge,
    walkthrough: () =>
      [start, solution].map((dialled, step) => ({
        text: `${step ? "Now try" : "Start with"} ${describe(dials, dialled)}. ${judge(wrap(dialled)).text}`,
        figure: figure(dialled),
      })),
  };
}
