/** A file that cannot be read as a table. `settledBy` is the option that would get past it, and `column` the one at fault. */
export class TableError extends Error {
  override readonly name = "TableError";

  constructor(
    message: string,
    readonly settledBy?: "decimal" | "kinds",
    readonly column?: string,
  ) {
    super(message);
  }
}

/** Someone's text, short enough to stand in a message. */
export function quoted(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 57)}…` : text}”`;
}
