import { type Edit, remainingRows, withRows } from "../../scene";

type Add = Extract<Edit, { kind: "add" }>;

/**
 * Edits with the same outcome that tell nothing of what was taken back: an added point arrives as
 * it now is, or not at all, and of a row's names and labels only the last is left. `rows` is how
 * many the data has.
 */
export function settledEdits(edits: Edit[], rows: number, target: string | undefined): Edit[] {
  const remaining = new Set(remainingRows(rows, edits));
  const settled = new Map<unknown, Edit>();
  const added = new Map<number, { add: Add; row: number }>();
  for (const [edit, own] of withRows(edits, rows)) {
    if (edit.kind === "add") {
      const add = { ...edit };
      if (remaining.has(own)) {
        added.set(own, { add, row: rows + added.size });
        settled.set(add, add);
      }
    } else if (!("row" in edit)) settled.set({}, edit);
    else if (edit.kind === "remove" || edit.kind === "move") {
      const add = added.get(edit.row)?.add;
      if (edit.row < rows) settled.set({}, edit);
      else if (add && edit.kind === "move") add.at = { ...add.at, ...edit.at };
    } else if (remaining.has(edit.row)) {
      const { add, row = edit.row } = added.get(edit.row) ?? {};
      const column = edit.kind === "label" ? (edit.column ?? target) : null;
      if (add && edit.kind === "name") add.name = edit.name;
      else if (add && edit.kind === "label" && column === (add.column ?? target))
        add.label = edit.label;
      else settled.set(JSON.stringify([row, column]), { ...edit, row });
    }
  }
  return [...settled.values()];
}

/** The edits without what they say of other columns. */
export function editsWithin(edits: Edit[], columns: Set<string>): Edit[] {
  const within = (at: Add["at"]): Add["at"] =>
    Object.fromEntries(Object.entries(at).filter(([name]) => columns.has(name)));
  return edits.flatMap((edit): Edit | [] => {
    const isForOther = "column" in edit && edit.column !== undefined && !columns.has(edit.column);
    if (edit.kind === "label" && isForOther) return [];
    if (edit.kind === "move") return { ...edit, at: within(edit.at) };
    if (edit.kind !== "add") return edit;
    const { label, column, ...unlabelled } = edit;
    return { ...(isForOther ? unlabelled : edit), at: within(edit.at) };
  });
}
