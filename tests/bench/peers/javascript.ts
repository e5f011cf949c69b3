import { quadtree } from "d3-quadtree";
import Flatbush from "flatbush";
import KDBush from "kdbush";

export function flatbushOf(rows: number[][]) {
  const index = new Flatbush(rows.length);
  for (const [x, y] of rows) index.add(x, y);
  index.finish();
  return index;
}

export function kdbushOf(rows: number[][]) {
  const index = new KDBush(rows.length);
  for (const [x, y] of rows) index.add(x, y);
  return index.finish();
}

/** d3-quadtree holds the caller's items and reads `[x, y]` from them; the id rides along. */
export const quadtreeItems = (rows: number[][]) => rows.map(([x, y], id) => [x, y, id]);

export const quadtreeOf = (rows: number[][]) => quadtree(quadtreeItems(rows));
