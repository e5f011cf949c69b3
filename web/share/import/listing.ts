import { bisectLeft, bisectRight, range, sum } from "d3-array";
import type { Examined } from "../../data/table/read";

/** A line of the file, as the preview lists it. */
export interface Entry {
  line: number;
  /** Its row in the table, if it is kept. */
  row?: number;
  /** Why it is left out or in doubt, and its cells as written. */
  reason?: string;
  cells?: string[];
}

/** Which lines are wanted. `opened` has the first and last line of each page asked for in a gap. */
export interface View {
  show: "all" | "flagged" | "incomplete";
  pages: number;
  opened: [number, number][];
}

export const FIRST_VIEW: View = { show: "all", pages: 1, opened: [] };
export const PAGE = 25;
const FIRST_ROWS = 4;
const LAST_ROWS = 3;

export function countFlagged({ findings }: Examined): number {
  return sum(findings, ({ count }) => count);
}

/** The first few of every reason. */
function flagged({ findings, lines }: Examined, most: number): Entry[] {
  return findings.flatMap(({ reason, isKept, listed }) =>
    listed.slice(0, most).map(({ line, cells }) => ({
      line,
      reason,
      cells,
      row: isKept ? bisectLeft(lines, line) : undefined,
    })),
  );
}

/** The lines in view, in the file's order, and whether another page would bring more. */
export function listEntries(
  examined: Examined,
  incomplete: number[],
  { show, pages, opened }: View,
): { entries: Entry[]; hasMore: boolean } {
  const { lines, findings } = examined;
  const most = pages * PAGE;
  const plain = (row: number): Entry => ({ line: lines[row], row });
  if (show === "incomplete") {
    return { entries: incomplete.slice(0, most).map(plain), hasMore: incomplete.length > most };
  }
  const pageRows = opened.flatMap(([first, last]) =>
    range(bisectLeft(lines, first), bisectRight(lines, last)),
  );
  const ends = [...range(FIRST_ROWS), ...range(lines.length - LAST_ROWS, lines.length)];
  const rows = show === "all" ? [...ends, ...pageRows].filter((row) => row in lines) : [];
  const byLine = new Map(
    [...rows.map(plain), ...flagged(examined, most)].map((entry) => [entry.line, entry]),
  );
  return {
    entries: [...byLine.values()].sort((a, b) => a.line - b.line),
    hasMore: findings.some(({ listed }) => listed.length > most),
  };
}
