// The JavaScript half of wasm/bindings/call_memory.hpp.

import { INPUT, OUTPUT, REPLY, REPLY_ARRAY, REPLY_ARRAY_BYTES } from "../../generated/layout";
import { outOfMemory } from "./faults";
import { started } from "./module";
import { forgetStaged, staged } from "./staged";

interface Views {
  bytes: Uint8Array;
  halves: Uint16Array;
  words: Uint32Array;
  singles: Float32Array;
  doubles: Float64Array;
  /** The addresses of the request and of the reply. */
  request: number;
  reply: number;
}

// Worked out once, since every query reads them.
const NUMBER = REPLY.number.offset;
const FIRST_ADDRESS = REPLY.arrays.offset + REPLY_ARRAY.address.offset;
const FIRST_LENGTH = REPLY.arrays.offset + REPLY_ARRAY.length.offset;

/** After a call that moved more bytes than this, the call's memory is given back. */
const MOST_BYTES_KEPT = 1 << 16;

let views: Views | undefined;

function makeViews(): Views {
  const { core, memory } = started();
  const { buffer } = memory;
  views = {
    bytes: new Uint8Array(buffer),
    halves: new Uint16Array(buffer),
    words: new Uint32Array(buffer),
    singles: new Float32Array(buffer),
    doubles: new Float64Array(buffer),
    request: core.requestAddress(),
    reply: core.replyAddress(),
  };
  return views;
}

/** Growing the memory empties every view of it, so ask again after each call into the module. */
export function heap(): Views {
  return views !== undefined && views.words.length > 0 ? views : makeViews();
}

/** Makes room for input, and returns its address. */
export function stage(input: number, bytes: number): number {
  if (input === INPUT.points && bytes === staged.bytes) return staged.address;
  const address = tryToStage(input, bytes);
  if (address === 0) throw outOfMemory();
  return address;
}

/** The same, with 0 for no room. */
export function tryToStage(input: number, bytes: number): number {
  const address = started().core._stage(input, bytes) >>> 0;
  if (input === INPUT.points && address !== 0) {
    staged.bytes = bytes;
    staged.address = address;
  }
  return address;
}

export function stageBytes(input: number, bytes: Uint8Array): void {
  const address = stage(input, bytes.length);
  heap().bytes.set(bytes, address);
}

export function stageDoubles(input: number, values: ArrayLike<number>): void {
  const address = stage(input, values.length * 8);
  heap().doubles.set(values, address / 8);
}

function replyWord(offset: number): number {
  const { words, reply } = heap();
  return words[(reply + offset) >>> 2];
}

export function faultPlace(): { row: number; column: number } {
  return { row: replyWord(REPLY.row.offset), column: replyWord(REPLY.column.offset) };
}

export function replyNumber(): number {
  return replyWord(NUMBER);
}

export function replyAddress(output: number): number {
  return replyWord(FIRST_ADDRESS + output * REPLY_ARRAY_BYTES);
}

export function replyLength(output: number): number {
  return replyWord(FIRST_LENGTH + output * REPLY_ARRAY_BYTES);
}

function copyOut<T extends Uint8Array | Uint32Array | Float64Array>(view: T, output: number): T {
  const start = replyAddress(output) / view.BYTES_PER_ELEMENT;
  return view.slice(start, start + replyLength(output)) as T;
}

export const replyBytes = (output: number): Uint8Array => copyOut(heap().bytes, output);
export const replyWords = (output: number): Uint32Array => copyOut(heap().words, output);
export const replyDoubles = (output: number): Float64Array => copyOut(heap().doubles, output);

/** A view of the numbers in the reply, valid until the next call. */
export function replyNumbers(): Float64Array {
  const start = replyAddress(OUTPUT.numbers) / 8;
  return heap().doubles.subarray(start, start + replyLength(OUTPUT.numbers));
}

export function replyIds(output: number): number[] {
  const { words } = heap();
  const start = replyAddress(output) >>> 2;
  const ids = new Array<number>(replyLength(output));
  for (let i = 0; i < ids.length; i++) ids[i] = words[start + i];
  return ids;
}

function tidy(): void {
  forgetStaged();
  started().core.tidy();
}

/** Runs a call that may move a lot of data, and frees the call's memory however it ends. */
export function inBulk<Result>(call: () => Result): Result {
  try {
    return call();
  } finally {
    tidy();
  }
}

/** For calls that are usually too small to be worth `inBulk`. */
export function tidyAfter(bytes: number): void {
  if (bytes > MOST_BYTES_KEPT) tidy();
}
