import { format } from "d3-format";

export const whole = format(",d");

export function figure(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return "∞";
  const size = Math.abs(value);
  if (size >= 1e15 || (size > 0 && size < 1e-5)) return format(`.${digits - 1}~e`)(value);
  return size >= 10 ** digits ? whole(value) : format(`,.${digits}~r`)(value);
}

/** Two numbers that are being compared, with as many digits as it takes to tell them apart. */
export function figures(a: number, b: number): [string, string] {
  let digits = 3;
  while (digits < 17 && a !== b && figure(a, digits) === figure(b, digits)) digits++;
  return [figure(a, digits), figure(b, digits)];
}

/** "1 row", "1,200 rows". The noun agrees with the number as it is written. */
export function counted(
  count: number,
  one: string,
  many = `${one}s`,
  write: (count: number) => string = whole,
): string {
  const written = write(count);
  return `${written} ${written === "1" ? one : many}`;
}

export function withUnit(text: string, unit?: string): string {
  if (!unit) return text;
  return unit === "$" ? `$${text}` : unit === "°" ? `${text}°` : `${text} ${unit}`;
}

/** For the start of a sentence. A name such as "d10" or "iPhone" is another if its case changes. */
export function capitalised(text: string): string {
  if (/^\p{Ll}+[\d\p{Lu}]/u.test(text)) return text;
  return text.charAt(0).toUpperCase() + text.slice(1);
}
