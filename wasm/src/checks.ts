// The module turns NaN, strings and -1 into plausible numbers, so everything is checked before a call.

import { UNLIMITED } from "../generated/layout";

/** A short description of any value, for an error message. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return "an array";
  if (value instanceof Promise) return "a promise, which needs an await";
  return ArrayBuffer.isView(value) ? `a ${value.constructor.name}` : "an object";
}

/** An array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function refuse(name: string, expected: string, value: unknown, type: string): Error {
  const Kind = typeof value === type ? RangeError : TypeError;
  return new Kind(`Expected ${name} to be ${expected}, but it is ${show(value)}.`);
}

export function wholeNumber(name: string, value: unknown, min: number, max: number): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) {
    return value as number;
  }
  throw refuse(name, `a whole number from ${min} to ${max}`, value, "number");
}

/** A whole number or Infinity, capped at more than any index can hold. */
export function count(name: string, value: unknown, min: number): number {
  if (typeof value === "number" && value >= min && Math.floor(value) === value) {
    return value < UNLIMITED ? value : UNLIMITED;
  }
  throw refuse(name, `a whole number of at least ${min}, or Infinity`, value, "number");
}

export function atLeast(name: string, value: unknown, min: number): number {
  if (typeof value === "number" && value >= min) return value;
  throw refuse(name, `a number of at least ${min}`, value, "number");
}

export function finite(name: string, value: unknown, min = -Infinity): number {
  if (Number.isFinite(value) && (value as number) >= min) return value as number;
  const expected = min === -Infinity ? "a finite number" : `a finite number of at least ${min}`;
  throw refuse(name, expected, value, "number");
}

export function flag(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw refuse(name, "true or false", value, "boolean");
}

/** The position of `value` among `choices`, whose first is the default. */
export function choice(name: string, value: unknown, choices: readonly string[]): number {
  const position = value === undefined ? 0 : choices.indexOf(value as string);
  if (position >= 0) return position;
  throw refuse(name, `one of ${choices.map(show).join(", ")}`, value, "string");
}

export function requireOptions(options: unknown): void {
  if (typeof options === "object" && options !== null && !Array.isArray(options)) return;
  throw new TypeError(`Expected the options to be an object, but they are ${show(options)}.`);
}

export function unknownOption(name: string, known: readonly string[]): TypeError {
  return new TypeError(`Unknown option ${show(name)}. The options here are ${known.join(", ")}.`);
}

export function onlyOptions(options: object, known: readonly string[]): void {
  requireOptions(options);
  for (const name in options) if (!known.includes(name)) throw unknownOption(name, known);
}

/** An argument too many is most likely an option that the caller believes in. */
export function noSurplus(call: string, surplus: readonly unknown[]): void {
  if (surplus.length === 0) return;
  const first = surplus.find((value) => value !== undefined);
  if (first !== undefined)
    throw new TypeError(`${call} was given an argument too many: ${show(first)}.`);
}

/** Like `??`, but null is a mistake to be reported, not a way to ask for the default. */
export function or<Value>(value: Value | undefined, fallback: Value): Value {
  return value === undefined ? fallback : value;
}
