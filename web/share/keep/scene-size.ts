import type { InlineData, Scene } from "../../scene";

/** The table that a scene carries with it, if it has one. */
export function ownTable({ data }: Scene): InlineData | null {
  return typeof data === "object" && "columns" in data ? data : null;
}

/** Tells a large scene without the cost of writing it out. */
export function cellCount(scene: Scene): number {
  const columns = ownTable(scene)?.columns ?? [];
  return columns.length * (columns[0]?.values.length ?? 0);
}
