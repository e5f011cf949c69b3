import type { Choice } from "./experiment";
import type { Value } from "./measuring/measurement";

function choice(kind: Choice["kind"]) {
  return <T extends Value>(
    label: string,
    values: readonly T[],
    initial: NoInfer<T>,
    describe?: (value: T) => string,
  ): Choice<T> => ({ kind, label, values, initial, describe });
}

export const slider = choice("slider");
/** Only a menu can switch off the values that would not fit in memory. */
export const menu = choice("menu");

export function either<T extends string>(label: string, words: Record<T, string>): Choice<T> {
  const values = Object.keys(words) as T[];
  return choice("switch")(label, values, values[0], (value) => words[value]);
}

/** The data either fills the space, or lies on a sheet of fewer dimensions inside it. */
export const intrinsicChoice = choice("switch")<number | "all">(
  "The points lie",
  ["all", 2, 4],
  "all",
  (value) => (value === "all" ? "everywhere" : `on a ${value}-D sheet`),
);

export const axisChoice = either("The k-d tree cuts", {
  cycle: "axes in turn",
  widest: "the widest",
});
