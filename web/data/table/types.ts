interface Heading {
  name: string;
  /** For people, where the name is terse. Only built-in sets have labels and units. */
  label?: string;
  unit?: string;
}

/** A missing cell is `null`. Every number is finite. */
export interface NumberColumn extends Heading {
  kind: "number";
  values: (number | null)[];
}

export interface TextColumn extends Heading {
  kind: "text";
  values: (string | null)[];
}

export type Column = NumberColumn | TextColumn;

/** Columns of equal length with distinct names. Plain JSON. */
export interface Table {
  columns: Column[];
  /** What was skipped or assumed in reading it. */
  notes: string[];
}
