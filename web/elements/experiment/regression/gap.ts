/** A gap is a range of floor areas, written "1800-3400", or "none". */
export const GAP_PATTERN = /^(none|\d{1,4}-\d{1,4})$/;

export const FIRST_GAP = "1500-3300";
export const GAP_STEP = 50;

export function readGap(gap: string): [number, number] | null {
  if (gap === "none") return null;
  const [low, high] = gap.split("-").map(Number);
  return [Math.min(low, high), Math.max(low, high)];
}

export function writeGap(ends: readonly [number, number] | null): string {
  return ends && ends[0] !== ends[1] ? `${Math.min(...ends)}-${Math.max(...ends)}` : "none";
}

export function isInGap(gap: string, area: number): boolean {
  const ends = readGap(gap);
  return ends !== null && ends[0] <= area && area <= ends[1];
}
