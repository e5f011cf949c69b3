import { sum } from "d3-array";
import { counted } from "../../platform/words";
import { examineTable } from "./read";
import type { Table } from "./types";

/** Reads a table that no one previews, with a sentence on any lines left out. It quotes none. */
export function readUnseen(bytes: Uint8Array): { table: Table; leftOut?: string } {
  const { table, findings } = examineTable(bytes);
  const dropped = findings.filter(({ isKept }) => !isKept);
  const lines = sum(dropped, ({ count }) => count);
  if (lines === 0) return { table };
  const reasons = dropped.map(({ reason }) => reason).join("; ");
  return {
    table,
    leftOut: `${counted(lines, "line")} of the file ${lines === 1 ? "is" : "are"} left out (${reasons}).`,
  };
}
