import type { Result } from "../engine/result";
import type { SourceColumn } from "../engine/source";
import { counted, figure, withUnit } from "../platform/words";

export { capitalised, figure, figures, whole, withUnit } from "../platform/words";

/** A coordinate, to about a thousandth of its feature's spread. */
export function coordinate({ statistics }: Result, axis: number, value: number): string {
  const spread = statistics.deviation[axis] || Math.abs(value);
  return figure(
    value,
    Math.max(3, Math.min(15, 2 + Math.ceil(Math.log10(Math.abs(value) / spread)) || 3)),
  );
}

export function distanceUnit({ scene }: Result): string | undefined {
  return scene.metric === "haversine" ? "km" : undefined;
}

/** "12 puffins". */
export function pointCount({ source }: Result, count: number): string {
  return counted(count, ...source.noun);
}

/** A column's name, fit for the middle of a sentence. */
export function phraseOf({ name, label }: SourceColumn): string {
  return label?.toLowerCase() ?? name;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}

const MOST_NAMED_BY_PLACE = 12;

/** What to write beside a point: its name, or in a textbook's handful its coordinates. */
export function labelOf(result: Result, row: number): string | undefined {
  const { cloud, rows } = result.points;
  const name = cloud.name?.(row);
  if (name !== undefined || rows.dimensions !== 2 || result.source.rows > MOST_NAMED_BY_PLACE)
    return name;
  return `(${[0, 1].map((axis) => coordinate(result, axis, rows.coordinates[2 * row + axis])).join(", ")})`;
}

export function nameOf(result: Result, row: number): string {
  const label = labelOf(result, row);
  return label && !/^\d+$/.test(label) ? label : `${result.source.noun[0]} ${label ?? row}`;
}

/** A class, or a value of the target. */
export function outcomeOf({ layout: { task, target }, points }: Result, value: number): string {
  if (task === "average") return withUnit(figure(value, 4), target?.unit);
  const label = points.classes[value];
  if (points.arePuffins) return label === "yes" ? "flies" : "does not fly";
  return String(label);
}

export function describePlace(result: Result, point: ArrayLike<number>): string {
  return result.layout.features
    .slice(0, 2)
    .map(
      (column, axis) =>
        `${phraseOf(column)} ${withUnit(coordinate(result, axis, point[axis]), column.unit)}`,
    )
    .join(", ");
}

export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
