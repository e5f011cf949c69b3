import type { Reading } from "./reading";

const SIDE = "north|south|east|west|[nsew]";
const PART = "(\\d{1,3}(?:[.,]\\d+)?)(?!\\d)";
const ANGLE = new RegExp(
  `^(${SIDE})?\\s?(-?)${PART}\\s?([°º˚]|deg|)(?:[ :]?${PART}\\s?['′’]?(?:[ :]?${PART}\\s?(?:["″”]|''|′′)?)?)?\\s?(${SIDE})?$`,
  "i",
);
/** S1 and E12 name things, unless their column holds coordinates. */
const NAME = /^[a-z]\d+$|^[a-z]{2,} ?\d+$/i;

/** Reads 33.9 S, W 0.12° or 51°30′26″N. The side is not applied: its column decides if it is one. */
export function readAngle(cell: string, isCoordinate = false): Reading | null {
  const parts = ANGLE.exec(cell);
  if (!parts) return null;
  const [, before, sign, degrees, mark, minutes = "0", seconds = "0", after] = parts;
  if (before ? after || (!isCoordinate && NAME.test(cell)) : !after && !mark) return null;
  const [whole, ...sixtieths] = [degrees, minutes, seconds].map((part) => +part.replace(",", "."));
  const isSexagesimal = parts[5] !== undefined;
  if (isSexagesimal && (!Number.isInteger(whole) || sixtieths.some((part) => part >= 60)))
    return null;
  const size = isSexagesimal ? (whole * 3600 + sixtieths[0] * 60 + sixtieths[1]) / 3600 : whole;
  const value = sign ? 0 - size : size;
  const side = (before ?? after ?? "").slice(0, 1).toUpperCase();
  return { point: value, comma: value, unit: mark || isSexagesimal ? "°" : "", side };
}

/** What a column shows of being a latitude or a longitude. */
export interface Bearings {
  sides: Set<string>;
  units: Set<string>;
  largestAngle: number;
}

const AXES = [
  { sides: "NS", limit: 90, name: /(?<![a-z])lat(?![a-z])|latitud|breite/i },
  { sides: "EW", limit: 360, name: /(?<![a-z])(?:long?|lng)(?![a-z])|longitud|länge/i },
];
/** Newtons, watts, seconds and siemens are written with the same letters. */
const PHYSICAL = /force|thrust|weight|load|power|watt|leistung|time|duration|conduct/i;

export function isCoordinateName(name: string): boolean {
  return AXES.some((axis) => axis.name.test(name));
}

/** For each column, whether its N, S, E or W are sides of the globe. */
export function findCoordinates(columns: Bearings[], names: string[]): boolean[] {
  const axes = columns.map(({ sides, largestAngle }, at) =>
    sides.size === 0 || PHYSICAL.test(names[at])
      ? undefined
      : AXES.find(
          (axis) =>
            largestAngle <= axis.limit && [...sides].every((side) => axis.sides.includes(side)),
        ),
  );
  const isPair =
    AXES.every((axis) => axes.includes(axis)) &&
    !columns.some(({ units }, at) => axes[at] && units.has("s"));
  return columns.map(({ sides, units }, at) => {
    const axis = axes[at];
    return (
      axis !== undefined &&
      (isPair || sides.size === 2 || units.has("°") || axis.name.test(names[at]))
    );
  });
}
