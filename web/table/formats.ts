import type { ColumnReader, Format } from "./column-reader";
import { counted, quoted, TableError } from "./error";
import type { DecimalMark } from "./numbers";

export interface Verdict {
  format: Format;
  notes: string[];
  /** Set where the file does not tell what its numbers mean. */
  error?: TableError;
}

/** Why a column with numbers in it is text after all, or "" if that needs no saying. Null: numbers. */
function whyText({ numbers, words, codes, units, pointed, commaed }: ColumnReader): string | null {
  if (words.count >= numbers && words.count > 0) return "";
  if (words.count > Math.max(1, numbers / 20)) {
    return `${counted(words.count, "cell")} in it are not numbers, the first being ${quoted(words.cell)} on line ${words.line}`;
  }
  if (units.size > 1) return `it mixes ${[...units].slice(0, 4).join(" and ")}`;
  if (codes.count > 0 && pointed.count + commaed.count === 0) {
    return `${quoted(codes.cell)} on line ${codes.line} looks like a code`;
  }
  return null;
}

/** The decimal mark that these columns show beyond doubt, if they agree. */
function shownMark(readers: ColumnReader[]): DecimalMark | undefined {
  const point = readers.some(({ pointed }) => pointed.count > 0);
  const comma = readers.some(({ commaed }) => commaed.count > 0);
  return point === comma ? undefined : point ? "." : ",";
}

/** The mark that goes with the delimiter, when all that a column shows is the likes of 1,234. */
function customaryMark(
  { ambiguous, numbers }: ColumnReader,
  delimiter: string,
): DecimalMark | undefined {
  const hasComma = ambiguous.cell.includes(",");
  if (delimiter === ",") return ".";
  if (delimiter === ";") return hasComma ? "," : undefined;
  // Three decimals throughout is how measurements are printed; 980 beside 1.204 could be a count.
  return !hasComma && ambiguous.count === numbers ? "." : undefined;
}

function numberNotes(reader: ColumnReader, column: string): string[] {
  const { words, units, pointed, commaed } = reader;
  const [unit] = units;
  const notes = [];
  if (words.count > 0) {
    const others = words.count > 1 ? `, along with ${counted(words.count - 1, "other cell")}` : "";
    notes.push(
      `${column}: ${quoted(words.cell)} on line ${words.line} is not a number and is taken as missing${others}.`,
    );
  }
  if (unit === "%") notes.push(`${column}: percentages are read as fractions, so 50% is 0.5.`);
  else if (unit) notes.push(`${column}: the numbers are in ${unit}.`);
  if (pointed.count > 0 && commaed.count > 0) {
    notes.push(
      `${column}: both ${quoted(pointed.cell)} and ${quoted(commaed.cell)} are read as decimals.`,
    );
  }
  return notes;
}

/** Decides how each column should be read, from the evidence of a first reading. */
export function judgeFormats(
  readers: ColumnReader[],
  names: string[],
  delimiter: string,
  decimal?: DecimalMark,
): Verdict[] {
  const fileMark = shownMark(readers.filter((reader) => whyText(reader) === null));

  return readers.map((reader, at): Verdict => {
    const column = `Column ${quoted(names[at])}`;
    const reason = whyText(reader);
    if (reason !== null) {
      return { format: "text", notes: reason ? [`${column} is read as text: ${reason}.`] : [] };
    }
    const notes = numberNotes(reader, column);
    const { ambiguous, pointed, commaed } = reader;
    const ownMark = shownMark([reader]);
    if (ownMark || ambiguous.count === 0) return { format: ownMark ?? ".", notes };

    const isMixed = pointed.count > 0 && commaed.count > 0;
    const mark = decimal ?? (isMixed ? undefined : (fileMark ?? customaryMark(reader, delimiter)));
    const sign = ambiguous.cell.includes(",") ? "," : ".";
    const word = sign === "," ? "comma" : "point";
    if (mark === undefined) {
      const message = `${column} is ambiguous: in ${quoted(ambiguous.cell)} on line ${ambiguous.line}, the ${word} could be a decimal mark or could group thousands. Say which decimal mark the file uses, or save it without thousands separators.`;
      return { format: ".", notes, error: new TableError(message, "decimal") };
    }
    if (sign !== "." || mark !== "." || delimiter !== ",") {
      const role = sign === mark ? "as a decimal mark" : "to group thousands";
      notes.push(`${column}: the ${word} in ${quoted(ambiguous.cell)} is taken ${role}.`);
    }
    return { format: mark, notes };
  });
}
