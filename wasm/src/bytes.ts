import { show } from "./checks";

/** What a built-in object calls itself. Unlike `instanceof`, it knows those of another frame. */
export function tagOf(value: unknown): string | undefined {
  return (value as { [Symbol.toStringTag]?: string } | undefined)?.[Symbol.toStringTag];
}

/** A view of the same memory, with no copy. */
export function asBytes(value: unknown, expected: string): Uint8Array {
  const tag = tagOf(value);
  if (tag === "ArrayBuffer" || tag === "SharedArrayBuffer") {
    return new Uint8Array(value as ArrayBuffer);
  }
  if (ArrayBuffer.isView(value) && (tag === "Uint8Array" || tag === "DataView")) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  throw new TypeError(
    `Expected ${expected} as a Uint8Array or an ArrayBuffer, but it is ${show(value)}.`,
  );
}
