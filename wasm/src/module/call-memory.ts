// The JavaScript half of wasm/bindings/call_memory.hpp.

import { outOfMemory } from "./faults";
import { started } from "./module";

export const POINTS = 0;
export const WEIGHTS = 1;
export const TARGETS = 2;

interface Views {
  bytes: Uint8Array;
  words: Uint32Array;
  singles: Float32Array;
  doubles: Float64Array;
  /** Where the reply starts, in words. */
  reply: number;
}

const FIRST_NUMBER = 2;
const FIRST_ARRAY = 10;
/** After a call that moved more bytes than this, the call's memory is given back. */
const MOST_BYTES_KEPT = 1 << 16;

let views: Views | undefined;

function makeViews(): Views {
  const { core, memory } = started();
  const { buffer } = memory;
  views = {
    bytes: new Uint8Array(buffer),
    words: new Uint32Array(buffer),
    singles: new Float32Array(buffer),
    doubles: new Float64Array(buffer),
    reply: core.replyAddress() / 4,
  };
  return views;
}

/** Growing the memory empties every view of it, so ask again after each call into the module. */
export function heap(): Views {
  return views !== undefined && views.words.length > 0 ? views : makeViews();
}

/** Makes room for input, and returns its address. */
export function stage(input: number, bytes: number): number {
  const address = started().core.stage(input, bytes);
  if (address === 0) throw outOfMemory();
  return address;
}

export function stageDoubles(input: number, values: ArrayLike<number>): void {
  const address = stage(input, values.length * 8);
  heap().doubles.set(values, address / 8);
}

function replyWord(offset: number): number {
  const { words, reply } = heap();
  return words[reply + offset];
}

export function faultPlace(): { row: number; column: number } {
  return { row: replyWord(0), column: replyWord(1) };
}

export function replyNumber(which: number): number {
  return replyWord(FIRST_NUMBER + which);
}

export function replyAddress(which: number): number {
  return replyWord(FIRST_ARRAY + 2 * which);
}

export function replyLength(which: number): number {
  return replyWord(FIRST_ARRAY + 2 * which + 1);
}

function copyOut<T extends Uint8Array | Uint32Array | Float64Array>(view: T, which: number): T {
  const start = replyAddress(which) / view.BYTES_PER_ELEMENT;
  return view.slice(start, start + replyLength(which)) as T;
}

export const replyBytes = (which: number): Uint8Array => copyOut(heap().bytes, which);
export const replyWords = (which: number): Uint32Array => copyOut(heap().words, which);
export const replyDoubles = (which: number): Float64Array => copyOut(heap().doubles, which);

export function replyIds(which: number): number[] {
  const { words } = heap();
  const start = replyAddress(which) >>> 2;
  const ids = new Array<number>(replyLength(which));
  for (let i = 0; i < ids.length; i++) ids[i] = words[start + i];
  return ids;
}

/** Runs a call that may move a lot of data, and frees the call's memory however it ends. */
export function inBulk<Result>(call: () => Result): Result {
  const { core } = started();
  try {
    return call();
  } finally {
    core.tidy();
  }
}

/** For calls that are usually too small to be worth `inBulk`. */
export function tidyAfter(bytes: number): void {
  if (bytes > MOST_BYTES_KEPT) started().core.tidy();
}
