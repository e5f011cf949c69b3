import { toCsv } from "../../../share/keep/csv";
import type { Row } from "../measuring/measurement";
import type { Run } from "./run";

/** Columns that only help to draw a row. */
const LEFT_OUT = ["example", "worstExample"];

/** Every row of the runs, each with the settings that it was measured under. */
export function resultRows(runs: readonly Run[]): Row[] {
  return runs.flatMap(({ measurement, settings, rows }) => {
    const used = Object.fromEntries(measurement.uses.map((key) => [key, settings[key]]));
    return rows.map((row) => ({ measurement: measurement.name, ...used, ...row }));
  });
}

export function resultsCsv(runs: readonly Run[]): string {
  const rows = resultRows(runs);
  const columns = [...new Set(rows.flatMap(Object.keys))].filter((key) => !LEFT_OUT.includes(key));
  return toCsv(
    columns,
    rows.map((row) => columns.map((column) => row[column])),
  );
}
