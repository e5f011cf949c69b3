import type { Edit } from "../scene";
import { whole } from "./words";

const DONE = {
  add: "added",
  move: "moved",
  label: "relabelled",
  name: "renamed",
  remove: "removed",
} as const;

/** "2 added, 1 moved". A point that was moved twice counts once. */
export function summaryOf(edits: Edit[]): string {
  const cleared = edits.findLastIndex(({ kind }) => kind === "clear");
  const since = edits.slice(cleared + 1);
  const counts = Object.entries(DONE).map(([kind, done]) => {
    const rows = since
      .filter((edit) => edit.kind === kind)
      .map((edit) => ("row" in edit ? edit.row : edit));
    return rows.length > 0 && `${whole(new Set(rows).size)} ${done}`;
  });
  return [cleared >= 0 && "cleared", ...counts].filter(Boolean).join(", ");
}
