import { type Edit, type Label, lacking, withRows } from "../scene";
import type { Layout } from "./layout";
import type { Change, Rows } from "./rows";
import type { SourceColumn } from "./source";

/** The chosen columns of a table, as numbers. */
export interface Sample {
  rows: Rows;
  classes: Label[];
  /** How many rows lack a feature. */
  incomplete: number;
}

function compareLabels(a: Label, b: Label): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return a < b ? -1 : Number(a > b);
}

/** Generated points need no copy if all their coordinates are chosen, in order. */
function generatedPoints(features: SourceColumn[]): Float64Array | undefined {
  const places = features.map((column) => (column.kind === "number" ? column.within : undefined));
  const made = places[0]?.made;
  const isWhole = places.every((place, axis) => place?.axis === axis);
  return isWhole && made?.dimensions === places.length ? made.points : undefined;
}

/** Takes every `stride`th row. The others keep their numbers, but are not there. */
export function takeSample({ features, target, task }: Layout, stride: number): Sample {
  const dimensions = features.length;
  const whole = generatedPoints(features);
  const length = whole ? whole.length / dimensions : features[0].values.length;
  const coordinates = whole ?? new Float64Array(length * dimensions);
  const copied = whole ? [] : features;
  for (const [axis, { values }] of copied.entries()) {
    for (let row = 0; row < length; row++)
      coordinates[row * dimensions + axis] = values[row] as number;
  }
  const lacks = lacking(copied, length);
  const present = new Uint8Array(length);
  let incomplete = 0;
  for (let row = 0; row < length; row += stride) {
    present[row] = 1 - lacks[row];
    incomplete += lacks[row];
  }

  const cells: ArrayLike<Label | null> = target?.values ?? [];
  const places = new Map<Label | null, number>();
  if (task === "classify") {
    for (let row = 0; row < length; row++) if (!places.has(cells[row])) places.set(cells[row], 0);
    places.delete(null);
  }
  const classes = ([...places.keys()] as Label[]).sort(compareLabels);
  for (const [place, label] of classes.entries()) places.set(label, place);
  const values = new Float64Array(length).fill(Number.NaN);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (cell !== null) values[row] = places.get(cell) ?? (cell as number);
  }
  return { rows: { dimensions, coordinates, values, present }, classes, incomplete };
}

/** A scene's edits in numbers, with the names and new classes that they bring. */
export interface Edited {
  changes: Change[];
  classes: Label[];
  names: Map<number, string>;
  /** The features that an added row was never given, and for which it has the data's mean. */
  assumed: Map<number, SourceColumn[]>;
}

export function readEdits(
  edits: Edit[],
  { features, target, task }: Layout,
  sample: Sample,
  means: number[],
): Edited {
  const classes = [...sample.classes];
  const names = new Map<number, string>();
  const assumed: Edited["assumed"] = new Map();

  const read = (at: Record<string, number>, name = ""): number =>
    Object.hasOwn(at, name) ? at[name] : Number.NaN;
  const valueFor = (label: Label | undefined, column = target?.name): number => {
    if (!target || label === undefined || column !== target.name) return Number.NaN;
    const cell = target.kind === "text" ? String(label) : Number(label);
    if (Number.isNaN(cell)) throw new TypeError(`"${column}" holds numbers, not "${label}".`);
    if (task === "average") return cell as number;
    if (!classes.includes(cell)) classes.push(cell);
    return classes.indexOf(cell);
  };
  // A curve draws its target as a place, and so an edit may give it as one.
  const placedValue = (at: Record<string, number>): number =>
    task === "average" ? read(at, target?.name) : Number.NaN;

  const changes = [...withRows(edits, sample.rows.present.length)].flatMap(
    ([edit, row]): Change | Change[] => {
      if (edit.kind === "rebalance" || edit.kind === "clear") return edit;
      if (edit.kind === "remove") return edit;
      if (edit.kind === "name") {
        names.set(row, edit.name);
        return [];
      }
      const labelling = (value: number): Change[] =>
        Number.isNaN(value) ? [] : [{ kind: "label", row, value }];
      if (edit.kind === "label") return labelling(valueFor(edit.label, edit.column));
      const point = features.map(({ name }) => read(edit.at, name));
      const unsaid = (edit.kind === "add" ? features : (assumed.get(row) ?? [])).filter(
        ({ name }) => !Object.hasOwn(edit.at, name),
      );
      if (unsaid.length > 0) assumed.set(row, unsaid);
      else assumed.delete(row);
      if (edit.kind === "move") {
        return [{ kind: "move", row, point }, ...labelling(placedValue(edit.at))];
      }
      if (edit.name) names.set(row, edit.name);
      const value = valueFor(edit.label, edit.column);
      const whole = point.map((given, axis) => (Number.isNaN(given) ? means[axis] : given));
      return {
        kind: "add",
        row,
        point: whole,
        value: Number.isNaN(value) ? placedValue(edit.at) : value,
      };
    },
  );
  return { changes, classes, names, assumed };
}
