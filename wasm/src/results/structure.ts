import { OUTPUT, ROW, ROW_BYTES } from "../../generated/layout";
import {
  heap,
  replyAddress,
  replyDoubles,
  replyLength,
  replyNumber,
  replyWords,
} from "../module/call-memory";
import type { Structure } from "../types/results";

export function readStructure(): Structure {
  const { words } = heap();
  const start = replyAddress(OUTPUT.rows);
  const length = replyLength(OUTPUT.rows);
  const column = <T extends Uint8Array | Uint32Array | Int32Array>(
    field: { offset: number },
    to: T,
  ): T => {
    for (let row = 0; row < length; row++)
      to[row] = words[(start + row * ROW_BYTES + field.offset) >>> 2];
    return to;
  };
  const offsets = new Uint32Array(length + 1);
  column(ROW.idsEnd, offsets.subarray(1));
  return {
    length,
    node: column(ROW.node, new Uint32Array(length)),
    parent: column(ROW.parent, new Int32Array(length)),
    left: column(ROW.left, new Int32Array(length)),
    right: column(ROW.right, new Int32Array(length)),
    depth: column(ROW.depth, new Uint32Array(length)),
    size: column(ROW.size, new Uint32Array(length)),
    folded: column(ROW.folded, new Uint8Array(length)),
    axis: column(ROW.axis, new Int32Array(length)),
    offsets,
    ids: replyWords(OUTPUT.ids),
    cut: replyDoubles(OUTPUT.cut),
    boxMin: replyDoubles(OUTPUT.boxMin),
    boxMax: replyDoubles(OUTPUT.boxMax),
    searchDimensions: replyNumber(),
    center: replyDoubles(OUTPUT.center),
    radius: replyDoubles(OUTPUT.radius),
    direction: replyDoubles(OUTPUT.direction),
  };
}
