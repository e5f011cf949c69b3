// A choice of columns is a list of names: the one across, the one up, and then any others.
import type { Scene } from "./schema";

/** With the target drawn upwards, the one feature is the column across. */
export function featuresAmong(chosen: string[], target: string | undefined): string[] {
  return target && chosen[1] === target ? chosen.slice(0, 1) : chosen;
}

/** Draws a column along an axis. If it was chosen already, it swaps places with what was there. */
export function withAxis(chosen: string[], axis: number, name: string): string[] {
  const next = chosen.map((each) => (each === name ? chosen[axis] : each));
  next[axis] = name;
  return next;
}

/** The choice as a scene holds it. */
export function columnSettings(
  chosen: string[],
  target: string | undefined,
): Pick<Scene, "x" | "y"> & { features: string[] } {
  return { x: chosen[0], y: chosen[1] ?? null, features: featuresAmong(chosen, target) };
}

/** 1 for each row that lacks one of these features, and so has no place in the feature space. */
export function lacking(features: { values: ArrayLike<unknown> }[], rows: number): Uint8Array {
  const lacks = new Uint8Array(rows);
  for (const { values } of features) {
    for (let row = 0; row < rows; row++) if (values[row] === null) lacks[row] = 1;
  }
  return lacks;
}
