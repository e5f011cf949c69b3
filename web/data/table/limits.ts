import { TableError } from "./error";

export const MEGABYTE = 2 ** 20;
export const MAX_TABLE_BYTES = 100 * MEGABYTE;
export const MAX_COLUMNS = 20_000;

export function checkTableSize(bytes: number): void {
  if (bytes <= MAX_TABLE_BYTES) return;
  throw new TableError(
    `The file is too large: ${Math.ceil(bytes / MEGABYTE)} MB, and the limit is 100 MB. Keep fewer rows or columns.`,
  );
}
