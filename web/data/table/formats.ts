import { counted } from "../../platform/words";
import type { ColumnReader, Format, Kind } from "./column-reader";
import { findCoordinates } from "./compass";
import { quoted, TableError } from "./error";
import type { DecimalMark } from "./numbers";

export interface Verdict {
  format: Format;
  notes: string[];
  /** The other kinds that the column could well be read as. */
  rivals: Kind[];
  /** Set where the file does not tell what its numbers mean. */
  error?: TableError;
}

/** What the user or the file has settled. */
export interface Given {
  delimiter: string;
  decimal?: DecimalMark;
  kinds: (Kind | undefined)[];
}

function unitsOf({ units }: ColumnReader): string {
  return [...units].slice(0, 4).join(" and ");
}

/** Why a column with numbers in it is text after all, or "" if that needs no saying. Null: numbers. */
function whyText(reader: ColumnReader, isCoordinate: boolean): string | null {
  const { numbers, words, excuses, codes, wells, units, sided, pointed, commaed } = reader;
  if (numbers === 0) return words.count + reader.noNumbers > 0 ? "" : null;
  const unexplained = words.count - excuses;
  if (unexplained >= numbers) return "";
  if (unexplained > Math.max(1, numbers / 20)) {
    return `${counted(words.count, "cell")} in it are not numbers, the first being ${quoted(words.cell)} on line ${words.line}`;
  }
  if (isCoordinate) return null;
  if (units.size > 1) return `it mixes ${unitsOf(reader)}`;
  const isLettered =
    sided.count > 0 && (reader.sides.size > 1 || !(units.has("W") || units.has("s")));
  const code = [
    isLettered && sided,
    codes.count > 0 && pointed.count + commaed.count === 0 && codes,
    wells.count === numbers && wells,
  ].find(Boolean);
  return code ? `${quoted(code.cell)} on line ${code.line} looks like a code` : null;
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

function numberNotes(reader: ColumnReader, column: string, isCoordinate: boolean): string[] {
  const { words, units, pointed, commaed } = reader;
  const [unit] = units;
  const notes = [];
  if (words.count > 0) {
    const others = words.count > 1 ? `, along with ${counted(words.count - 1, "other cell")}` : "";
    notes.push(
      `${column}: ${quoted(words.cell)} on line ${words.line} is not a number and is taken as missing${others}.`,
    );
  }
  if (isCoordinate)
    notes.push(`${column}: the numbers are degrees, negative to the south and west.`);
  else if (units.size > 1)
    notes.push(`${column}: it mixes ${unitsOf(reader)}, which are dropped and not converted.`);
  else if (unit === "%") notes.push(`${column}: percentages are read as fractions, so 50% is 0.5.`);
  else if (unit) notes.push(`${column}: the numbers are in ${unit}.`);
  if (pointed.count > 0 && commaed.count > 0) {
    notes.push(
      `${column}: both ${quoted(pointed.cell)} and ${quoted(commaed.cell)} are read as decimals.`,
    );
  }
  return notes;
}

/** Whether 90 beside 85% is 90% too. A spreadsheet's unformatted 0.9 needs no asking. */
function percentError(reader: ColumnReader, name: string): TableError | undefined {
  const { percents, bare, largestBare, largestPercent } = reader;
  if (percents.count === 0 || bare.count === 0) return undefined;
  if (largestBare < 1 && largestBare < 2 * largestPercent && largestPercent >= 0.1)
    return undefined;
  const message = `Column ${quoted(name)} is ambiguous: ${quoted(percents.cell)} on line ${percents.line} has a percent sign, and ${quoted(bare.cell)} on line ${bare.line} has none. Say whether they are all percentages, or write them alike.`;
  return new TableError(message, "kinds", name);
}

function judgeMark(
  reader: ColumnReader,
  name: string,
  { delimiter, decimal }: Given,
  fileMark: DecimalMark | undefined,
  isCoordinate: boolean,
): { mark: DecimalMark; note?: string; error?: TableError } {
  const { ambiguous, pointed, commaed } = reader;
  const ownMark = shownMark([reader]);
  if (ownMark || ambiguous.count === 0) return { mark: ownMark ?? "." };

  const isMixed = pointed.count > 0 && commaed.count > 0;
  const mark = decimal ?? (isMixed ? undefined : (fileMark ?? customaryMark(reader, delimiter)));
  const sign = ambiguous.cell.includes(",") ? "," : ".";
  // No angle runs into thousands.
  if (isCoordinate) return { mark: sign };
  const word = sign === "," ? "comma" : "point";
  if (mark === undefined) {
    const message = `Column ${quoted(name)} is ambiguous: in ${quoted(ambiguous.cell)} on line ${ambiguous.line}, the ${word} could be a decimal mark or could group thousands. Say which decimal mark the file uses, or save it without thousands separators.`;
    return { mark: ".", error: new TableError(message, "decimal", name) };
  }
  if (sign === "." && mark === "." && delimiter === ",") return { mark };
  const role = sign === mark ? "as a decimal mark" : "to group thousands";
  return {
    mark,
    note: `Column ${quoted(name)}: the ${word} in ${quoted(ambiguous.cell)} is taken ${role}.`,
  };
}

/** Decides how each column should be read, from the evidence of a first reading. */
export function judgeFormats(readers: ColumnReader[], names: string[], given: Given): Verdict[] {
  const coordinates = findCoordinates(readers, names);
  const reasons = readers.map((reader, at) => whyText(reader, coordinates[at]));
  const fileMark = shownMark(readers.filter((_, at) => reasons[at] === null));

  return readers.map((reader, at): Verdict => {
    const [name, reason, chosen] = [names[at], reasons[at], given.kinds[at]];
    const column = `Column ${quoted(name)}`;
    const rivals: Kind[] = [];
    if (reader.limits.count > 0 || chosen === "limit") rivals.push("limit");
    if (reader.percents.count > 0 && reader.bare.count > 0) rivals.push("percent");
    if (chosen ? chosen === "text" : reason !== null) {
      const notes = reason && !chosen ? [`${column} is read as text: ${reason}.`] : [];
      return { format: { kind: chosen ?? "words", mark: ".", isCoordinate: false }, notes, rivals };
    }
    // Told that 33.9 S is a number, there is only one that it can be.
    const isCoordinate =
      coordinates[at] || (reason !== null && reader.sided.count > 0 && reader.units.size === 0);
    const { mark, note, error } = judgeMark(reader, name, given, fileMark, isCoordinate);
    return {
      format: { kind: chosen ?? "number", mark, isCoordinate },
      notes: numberNotes(reader, column, isCoordinate).concat(note ?? []),
      rivals,
      error: error ?? (chosen ? undefined : percentError(reader, name)),
    };
  });
}
