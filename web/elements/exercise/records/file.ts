import * as v from "valibot";
import { describeIssue } from "../../../scene/parse";
import { LIMITS, RESULTS_FORMAT, RESULTS_VERSION, type Results, resultFileSchema } from "./schema";
import { resultsFromVersion1 } from "./version-1";

const SCHEMAS = new Map<unknown, v.GenericSchema<unknown, Results>>([
  [1, resultsFromVersion1],
  [RESULTS_VERSION, resultFileSchema],
]);

function checkSize(size: number): void {
  if (size <= LIMITS.fileBytes) return;
  throw new RangeError(`It is over ${LIMITS.fileBytes / 1e6} MB, too large to be a result file.`);
}

/** The text of a result file. One that is too large is refused unread. */
export async function resultText(file: Blob): Promise<string> {
  checkSize(file.size);
  return file.text();
}

/** Reads a result file of any version. Its errors speak of the file as "it". */
export function parseResults(text: string): Results {
  checkSize(text.length);
  let file: { format?: unknown; version?: unknown } | null;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw new TypeError("It is not JSON, so it is not a result file, or it has been cut short.");
  }
  if (file?.format !== RESULTS_FORMAT) throw new TypeError("It is not a Puffin Trees result file.");
  const schema = SCHEMAS.get(file.version);
  if (!schema) {
    throw new TypeError(
      `Its "version" is not one that this release can open. The newest is ${RESULTS_VERSION}.`,
    );
  }
  const result = v.safeParse(schema, file, { abortEarly: true });
  if (!result.success) throw new TypeError(`It is damaged: ${describeIssue(result.issues[0])}`);
  return result.output;
}

/** Milliseconds, for ordering. Undated work is from version 1, and so is the oldest. */
export function timeOf(date?: string): number {
  return Date.parse(date ?? "") || 0;
}

/** The same for a name however it was typed: in either case, and with any spaces. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}
