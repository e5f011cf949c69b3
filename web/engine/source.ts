import type { Generated } from "puffin-trees";
import { type Dataset, datasetNames, loadDataset } from "../data/sets";
import { suggestColumns } from "../data/table/suggest";
import type { NumberColumn, Table, TextColumn } from "../data/table/types";
import type { Extent } from "../platform/plane";
import { type Recipe, type SceneData, SHAPES } from "../scene";
import { WeakCache } from "./memo";

export type SourceColumn =
  | TextColumn
  | (Omit<NumberColumn, "values"> & {
      values: ArrayLike<number | null>;
      isClass?: boolean;
      /** Where a generated coordinate lies. Its `values` are copied from there when they are read. */
      within?: { made: Generated; axis: number };
    });

/** A scene's data, loaded, with the choices that it starts from. */
export interface Source extends Omit<Dataset, "table" | "query"> {
  columns: SourceColumn[];
  rows: number;
  /** One value for each of the first `features`. */
  query?: number[];
  /** Fixed ranges for the first two `features`, where points are meant to be added. */
  extent?: Extent;
  /** What the reader left out of a table at an address, which no preview has shown. */
  leftOut?: string;
}

const POINTS = ["point", "points"] as const;
const square = (side: number): Extent => ({ x: [0, side], y: [0, side] });
const EXTENTS: Partial<Record<string, Extent>> = {
  puffins: square(10),
  kelleher: square(10),
  wikipedia: square(10),
  algs4: square(1),
  cities: { x: [-180, 180], y: [-65, 85] },
};

function fromTable(table: Table): Source {
  const { columns } = table;
  return { columns, rows: columns[0]?.values.length ?? 0, noun: POINTS, ...suggestColumns(table) };
}

function coordinateColumn(name: string, made: Generated, axis: number): SourceColumn {
  const { points, dimensions, groups } = made;
  const copies = new WeakCache<Float64Array>();
  const copy = (): Float64Array =>
    new Float64Array(groups.length).map((_, row) => points[row * dimensions + axis]);
  return {
    name,
    kind: "number",
    within: { made, axis },
    get values() {
      return copies.get(name, copy);
    },
  };
}

export function fromGenerated({ shape }: Recipe, made: Generated): Source {
  const { dimensions, groups, values } = made;
  const features = Array.from({ length: dimensions }, (_, axis) => "xy"[axis] ?? `x${axis + 1}`);
  const columns = features.map((name, axis) => coordinateColumn(name, made, axis));
  columns.push(
    { name: "group", kind: "number", values: groups, isClass: true },
    { name: "value", kind: "number", values },
  );
  const target = shape === "clusters" || shape === "spiral" ? "group" : undefined;
  const extent = groups.length < 100 ? square(1) : undefined;
  const query = [0.62, 0.41];
  return { columns, rows: groups.length, noun: POINTS, features, target, query, extent };
}

async function fromAddress(src: string): Promise<Source> {
  try {
    const [response, { readUnseen }] = await Promise.all([
      fetch(src),
      import("../data/table/unseen"),
    ]);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    const { table, leftOut } = readUnseen(new Uint8Array(await response.arrayBuffer()));
    return { ...fromTable(table), leftOut };
  } catch (cause) {
    // A refused fetch tells a script nothing more than that it failed.
    const reason =
      cause instanceof TypeError
        ? "The request failed: check the address, and that its server lets this page read it (CORS). A page opened from a file cannot read other files."
        : (cause as Error).message;
    throw new Error(`The table "${src}" could not be loaded. ${reason}`, { cause });
  }
}

export async function loadSource(data: Exclude<SceneData, Recipe>): Promise<Source> {
  if (typeof data !== "string") return "src" in data ? fromAddress(data.src) : fromTable(data);
  const name = datasetNames.find((known) => known === data);
  if (!name) {
    const choices = [...datasetNames, ...SHAPES].join(", ");
    throw new TypeError(`There is no built-in data called "${data}". Choose from ${choices}.`);
  }
  const { table, ...dataset } = await loadDataset(name);
  const { columns } = table;
  return { ...dataset, columns, rows: columns[0].values.length, extent: EXTENTS[name] };
}
