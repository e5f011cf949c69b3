import type { Scene } from "../scene";
import { suggestColumns } from "../table/suggest";
import { ownTable } from "./scene-size";

/** The columns of someone's own table that the picture does not show, and that may be private. */
export function unusedColumns(scene: Scene): string[] {
  const table = ownTable(scene);
  if (!table) return [];
  const { features, target, names } = pinned(scene);
  const used = new Set([
    scene.x,
    scene.y,
    target,
    names,
    ...(features ?? suggestColumns(table).features),
  ]);
  for (const edit of scene.edits) {
    if ("at" in edit) for (const name in edit.at) used.add(name);
    if ("column" in edit && edit.column) used.add(edit.column);
  }
  return table.columns.map(({ name }) => name).filter((name) => !used.has(name));
}

/** With fewer columns to choose from, the suggested ones might change, so they are written down. */
function pinned(scene: Scene): Scene {
  const table = ownTable(scene);
  if (!table) return scene;
  const suggested = suggestColumns(table);
  const x =
    scene.x ?? (scene.features ?? suggested.features).find((name) => name !== scene.y) ?? null;
  const y = scene.y ?? (scene.features ?? suggested.features).find((name) => name !== x) ?? null;
  const features = scene.features ?? [x, y].filter((name) => name !== null);
  const isSearched = suggested.target !== y && features.some((name) => name === suggested.target);
  const target = scene.target ?? (isSearched ? undefined : suggested.target) ?? "";
  return { ...scene, x, y, features, target, names: scene.names ?? suggested.names ?? "" };
}

export function withoutColumns(scene: Scene, names: string[]): Scene {
  const table = ownTable(scene);
  if (!table || names.length === 0) return scene;
  const columns = table.columns.filter(({ name }) => !names.includes(name));
  // The notes quote cells and lines of the file.
  return { ...pinned(scene), data: { ...table, columns, notes: [] } };
}
