/** The points, by row of the table. Plain arrays, so that they can go to a worker. */
export interface Rows {
  dimensions: number;
  /** One row after another. A removed row keeps its last place. */
  coordinates: Float64Array;
  /** The target: a number, or a class's place in the list of classes. NaN where there is none. */
  values: Float64Array;
  /** 0 for a row that was removed or lacks a feature. */
  present: Uint8Array;
}

/** An edit in numbers. A move leaves the coordinates that it gives as NaN unchanged. */
export type Change =
  | { kind: "add"; row: number; point: number[]; value: number }
  | { kind: "move"; row: number; point: number[] }
  | { kind: "label"; row: number; value: number }
  | { kind: "remove"; row: number }
  | { kind: "rebalance" | "clear" };

export function pointOf({ coordinates, dimensions }: Rows, row: number): Float64Array {
  return coordinates.subarray(row * dimensions, (row + 1) * dimensions);
}

export function arraysOf({ coordinates, values, present }: Rows): ArrayBufferView[] {
  return [coordinates, values, present];
}

/** A copy of the first `length` rows. Past the end of `base` they are not there. */
export function copyRows(base: Rows, length = base.present.length): Rows {
  const { dimensions } = base;
  const rows = {
    dimensions,
    coordinates: new Float64Array(length * dimensions),
    values: new Float64Array(length),
    present: new Uint8Array(length),
  };
  for (const part of ["coordinates", "values", "present"] as const)
    rows[part].set(base[part].subarray(0, rows[part].length));
  return rows;
}

/** Rows that `changes` may be applied to: a copy, with room for the points that they add. */
export function withRoom(base: Rows, changes: Change[]): Rows {
  if (changes.length === 0) return base;
  return copyRows(base, base.present.length + changes.filter(({ kind }) => kind === "add").length);
}

export function applyChange(rows: Rows, change: Change): void {
  if (change.kind === "clear") rows.present.fill(0);
  if (change.kind === "remove") rows.present[change.row] = 0;
  if (change.kind === "add") rows.present[change.row] = 1;
  if ("value" in change) rows.values[change.row] = change.value;
  if ("point" in change) {
    const point = pointOf(rows, change.row);
    for (const [axis, value] of change.point.entries()) {
      if (!Number.isNaN(value)) point[axis] = value;
    }
  }
}

export function afterChanges(base: Rows, changes: Change[]): Rows {
  const rows = withRoom(base, changes);
  for (const change of changes) applyChange(rows, change);
  return rows;
}

/** The rows that pass `keep`, and their coordinates side by side. */
export function gather(
  rows: Rows,
  keep: (row: number) => unknown = (row) => rows.present[row],
): { kept: Uint32Array; coordinates: Float64Array } {
  const { dimensions, present } = rows;
  const all = new Uint32Array(present.length);
  let count = 0;
  for (let row = 0; row < all.length; row++) if (keep(row)) all[count++] = row;
  const kept = all.subarray(0, count);
  if (count === all.length) return { kept, coordinates: rows.coordinates };
  const coordinates = new Float64Array(count * dimensions);
  for (let at = 0; at < count; at++) {
    for (let axis = 0; axis < dimensions; axis++) {
      coordinates[at * dimensions + axis] = rows.coordinates[kept[at] * dimensions + axis];
    }
  }
  return { kept, coordinates };
}
