/** Joins a caption's sentences. One that the data does not bear out is passed as `false`. */
export function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ");
}

export const STEP_DEFINED = "A step is a distance computed or a node visited.";

/** Whether `one` is under `other` by more than a tenth of it, and by more than `noise`. */
export function clearlyBelow(one: number, other: number, noise = 0): boolean {
  return other - one > Math.max(other / 10, noise);
}

export function quotedList(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words.map((word) => `“${word}”`));
}
