// The JavaScript half of wasm/bindings/callers_file.hpp.

import type { Bytes } from "../types/results";

const NOTHING = new Uint8Array();

let bytes: Uint8Array = NOTHING;
let written = 0;

interface SavedFile {
  reserve(size: number): boolean;
  append(address: number, count: number): void;
  copy(offset: number, address: number, count: number): void;
}

/** The module reads and writes the file through these, a piece at a time. None may throw. */
export function savedFile(memory: () => ArrayBuffer): SavedFile {
  return {
    reserve(size) {
      try {
        bytes = new Uint8Array(size);
      } catch {
        return false;
      }
      written = 0;
      return true;
    },
    append(address, count) {
      bytes.set(new Uint8Array(memory(), address, count), written);
      written += count;
    },
    copy(offset, address, count) {
      new Uint8Array(memory(), address, count).set(bytes.subarray(offset, offset + count));
    },
  };
}

/** Runs a call that reads `file` or writes a new one, and returns that. */
export function withSavedFile(call: () => void, file: Uint8Array = NOTHING): Bytes {
  bytes = file;
  try {
    call();
    return bytes as Bytes;
  } finally {
    bytes = NOTHING;
  }
}
