import { KINDS } from "./column-reader";
import { examineTable, type ReadOptions } from "./read";
import type { Table } from "./types";

export { TableError } from "./error";
export type { ReadOptions } from "./read";
export type { Column, NumberColumn, Table, TextColumn } from "./types";

/**
 * Reads a CSV or TSV file of up to 100 MB, as spreadsheets and people save them. Rejects with a
 * `TableError` that names the cause if the file is unreadable or truly ambiguous.
 */
export async function readTable(bytes: Uint8Array, options: ReadOptions = {}): Promise<Table> {
  if (!ArrayBuffer.isView(bytes)) {
    throw new TypeError(
      "readTable takes a Uint8Array, such as new Uint8Array(await file.arrayBuffer()).",
    );
  }
  const { decimal, header, encoding, kinds = {}, ...unknown } = options;
  for (const name of Object.keys(unknown))
    throw new TypeError(`"${name}" is not an option of readTable.`);
  if (![undefined, ".", ","].includes(decimal))
    throw new RangeError('"decimal" must be "." or ",".');
  if (![undefined, true, false].includes(header))
    throw new TypeError('"header" must be true or false.');
  if (!["undefined", "string"].includes(typeof encoding))
    throw new TypeError('"encoding" must be a name, such as "windows-1251".');
  if (
    typeof kinds !== "object" ||
    !kinds ||
    !Object.values(kinds).every((kind) => KINDS.includes(kind))
  )
    throw new TypeError(`"kinds" must give, by a column's name, one of ${KINDS.join(", ")}.`);
  const view = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const { table } = examineTable(view, options);
  const names = new Set(table.columns.map(({ name }) => name));
  for (const name of Object.keys(kinds)) {
    if (!names.has(name)) throw new RangeError(`"kinds" names "${name}", which is not a column.`);
  }
  return table;
}
