// A second reader of saved indexes, written from docs/saved-format.md.

import { METRICS, range } from "./indexes";

const LEAF = 0xffff_ffff;
const [KD_TREE, POINT_KD_TREE, BALL_TREE, RP_FOREST] = range(4);

function checksum(bytes) {
  const padded = Buffer.concat([bytes, Buffer.alloc(7)]);
  let sum = BigInt(bytes.length);
  for (let at = 0; at < bytes.length; at += 8) {
    const mixed = BigInt.asUintN(64, (sum ^ padded.readBigUInt64LE(at)) * 0x9e3779b97f4a7c15n);
    sum = BigInt.asUintN(64, mixed << 29n) | (mixed >> 35n);
  }
  return sum;
}

/** A copy with other numbers in its header, and a checksum that matches. */
export function reseal(saved, { version, size, nextId }) {
  const bytes = Buffer.from(saved);
  if (version !== undefined) bytes.writeUInt16LE(version, 6);
  if (size !== undefined) bytes.writeUInt32LE(size, 29);
  if (nextId !== undefined) bytes.writeUInt32LE(nextId, 33);
  bytes.writeBigUInt64LE(checksum(bytes.subarray(0, -8)), bytes.length - 8);
  return bytes;
}

export function readSaved(saved) {
  const bytes = Buffer.from(saved);
  let at = 6;
  const take = (length) => {
    at += length;
    return bytes.subarray(at - length, at);
  };
  const u8 = () => take(1)[0];
  const u32 = () => take(4).readUInt32LE();
  const f64 = () => take(8).readDoubleLE();

  const version = take(2).readUInt16LE();
  const [realBytes, kind, metricNumber] = range(5, u8);
  const [dimensions, , trees, , size, nextId, weightCount] = range(7, u32);
  const weights = range(weightCount, f64);

  const metric = METRICS[metricNumber];
  const axes = metric === "haversine" ? 3 : dimensions;
  const stored = axes + (metricNumber >= 3 && kind !== RP_FOREST ? dimensions : 0);
  const reals = (count) => range(count, realBytes === 8 ? f64 : () => take(4).readFloatLE());
  const points = new Map();
  const point = () => points.set(u32(), reals(stored));
  const node = () => {
    const isLeaf = u32() === LEAF;
    if (kind === BALL_TREE) reals(axes + 1);
    if (isLeaf) return range(u32(), kind === RP_FOREST ? u32 : point);
    if (kind === RP_FOREST && axes <= 8) reals(axes);
    take(realBytes + 4);
    return range(2, node);
  };

  if (kind === RP_FOREST && version >= 2) take(9);
  if (kind === KD_TREE || kind === BALL_TREE) range(Math.min(size, 1), node);
  else range(size, kind === POINT_KD_TREE ? () => [u8(), point()] : point);
  for (let tree = 0; tree < trees; tree++) {
    take(8 + (axes > 8 ? 12 * axes * realBytes : 0));
    if (size > 0) node();
  }

  const isIntact = checksum(bytes.subarray(0, at)) === take(8).readBigUInt64LE();
  const [magic, bytesLeft] = [bytes.toString("latin1", 0, 6), bytes.length - at];
  return { magic, version, kind, metric, size, nextId, weights, points, isIntact, bytesLeft };
}
