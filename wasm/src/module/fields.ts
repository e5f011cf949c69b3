// Reads and writes C++ structs by the names of their fields.

import { heap } from "./call-memory";

interface Field {
  offset: number;
  bytes: number;
}

/** Undefined leaves the core's default. */
type Values<Struct> = { [Name in keyof Struct]?: number | boolean };

/** A field of eight bytes is a double, and the others are whole numbers. */
function viewFor({ bytes }: Field): Uint8Array | Uint16Array | Uint32Array | Float64Array {
  const views = heap();
  if (bytes === 4) return views.words;
  return bytes === 8 ? views.doubles : bytes === 1 ? views.bytes : views.halves;
}

export function readField(address: number, field: Field): number {
  return viewFor(field)[(address + field.offset) / field.bytes];
}

/** Sets options of the very next call. */
export function request<Struct extends Record<string, Field>>(
  struct: Struct,
  values: Values<Struct>,
): void {
  for (const name in values) {
    const field = struct[name];
    if (values[name] === undefined) continue;
    viewFor(field)[(heap().request + field.offset) / field.bytes] = Number(values[name]);
  }
}
