/** What a cell means under each decimal mark, NaN where that mark makes nonsense of it. */
export interface Reading {
  point: number;
  comma: number;
  /** The currency, percent sign or unit written with it. */
  unit: string;
  /** N, S, E or W, where it has a letter that may be a side of the globe. */
  side?: string;
}
