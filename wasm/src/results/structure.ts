import {
  heap,
  replyAddress,
  replyDoubles,
  replyLength,
  replyNumber,
  replyWords,
} from "../module/call-memory";
import type { Structure } from "../types/results";

/** The words of `Structure::Row` in core/puffin/index/structure.hpp. */
const ROW_WORDS = 9;

export function readStructure(): Structure {
  const { words } = heap();
  const start = replyAddress(0) >>> 2;
  const length = replyLength(0);
  const column = <T extends Uint8Array | Uint32Array | Int32Array>(field: number, to: T): T => {
    for (let row = 0; row < length; row++) to[row] = words[start + row * ROW_WORDS + field];
    return to;
  };
  const offsets = new Uint32Array(length + 1);
  column(8, offsets.subarray(1));
  return {
    length,
    node: column(0, new Uint32Array(length)),
    parent: column(1, new Int32Array(length)),
    left: column(2, new Int32Array(length)),
    right: column(3, new Int32Array(length)),
    depth: column(4, new Uint32Array(length)),
    size: column(5, new Uint32Array(length)),
    folded: column(6, new Uint8Array(length)),
    axis: column(7, new Int32Array(length)),
    offsets,
    ids: replyWords(1),
    cut: replyDoubles(2),
    boxMin: replyDoubles(3),
    boxMax: replyDoubles(4),
    searchDimensions: replyNumber(0),
    center: replyDoubles(5),
    radius: replyDoubles(6),
    direction: replyDoubles(7),
  };
}
