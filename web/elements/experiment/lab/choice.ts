import type { TemplateResult } from "lit";
import { type Choices, radios, select, slider } from "../../../platform/look/fields";
import type { Choice } from "../experiment";
import type { Value } from "../measuring/measurement";

export interface ChoiceState {
  value: Value;
  /** Whether a value fits in memory, beside the other settings. */
  fits(value: Value): boolean;
  choose(value: Value): void;
}

export function renderChoice(choice: Choice, { value, fits, choose }: ChoiceState): TemplateResult {
  const { label, values } = choice;
  const words = (option: Value): string => choice.describe?.(option) ?? option.toLocaleString("en");
  if (choice.kind === "slider") {
    const slide = (stop: number, done: boolean): unknown => done || choose(stop);
    return slider(label, Number(value), values.map(Number), slide, words);
  }
  if (choice.kind === "menu") {
    const choices: Choices = values.map((each, at) => [String(at), words(each), !fits(each)]);
    return select(label, String(values.indexOf(value)), choices, (at) =>
      choose(values[Number(at)]),
    );
  }
  return radios(
    label,
    value,
    values.map((each) => [each, words(each)]),
    choose,
  );
}
