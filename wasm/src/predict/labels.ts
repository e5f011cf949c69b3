// A saved classifier keeps its labels as JSON, in the note that the core leaves to its caller.

import { strFromU8, strToU8 } from "fflate";
import type { Label } from "../types/options";

export function isLabel(value: unknown): value is Label {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

export function labelsToNote(labels: readonly Label[]): Uint8Array {
  return strToU8(JSON.stringify(labels));
}

/** Undefined unless the note holds just this many distinct labels. */
export function labelsFromNote(note: Uint8Array, count: number): Label[] | undefined {
  try {
    const labels: unknown = JSON.parse(strFromU8(note));
    const isSound = Array.isArray(labels) && labels.length === count && labels.every(isLabel);
    return isSound && new Set(labels).size === count ? labels : undefined;
  } catch {
    return undefined;
  }
}
