// Drawing a small part of a huge cloud must not take a pass over all of it in every frame.
import { extent, range } from "d3-array";
import { bySide, middle, span, stretch } from "../platform/extent";
import type { Cloud, Extent } from "../platform/picture";

const LEAST_TILED = 100_000;
const TILES_A_SIDE = 128;
/** To pick out more than this share of the rows is slower than to read them all in turn. */
const MOST_PICKED = 0.15;

/** Which tile along a side a value is in. The outermost tiles have no end. */
function tilesAlong(values: ArrayLike<number>): (value: number) => number {
  const [low = 0, high = 0] = extent(range(0, values.length, 97), (row) => values[row]);
  const scale = TILES_A_SIDE / (high - low || 1);
  return (value) => Math.max(0, Math.min(TILES_A_SIDE - 1, (value - low) * scale)) | 0;
}

/** A cloud's rows, sorted into square tiles. */
class Tiles {
  readonly #across: (x: number) => number;
  readonly #up: (y: number) => number;
  readonly #starts = new Uint32Array(TILES_A_SIDE ** 2 + 1);
  readonly #rows: Uint32Array;

  constructor({ x, y }: Cloud) {
    const [across, up, starts] = [tilesAlong(x), tilesAlong(y), this.#starts];
    const tiles = new Uint16Array(x.length);
    const rows = new Uint32Array(x.length);
    for (let row = 0; row < x.length; row++) {
      tiles[row] = up(y[row]) * TILES_A_SIDE + across(x[row]);
      starts[tiles[row]]++;
    }
    for (let tile = 1; tile < starts.length; tile++) starts[tile] += starts[tile - 1];
    for (let row = x.length - 1; row >= 0; row--) rows[--starts[tiles[row]]] = row;
    [this.#across, this.#up, this.#rows] = [across, up, rows];
  }

  /** The rows of the tiles that `sight` touches, a run for each line of tiles. */
  runsIn({ x, y }: Extent): Uint32Array[] {
    const [first, last] = x.map(this.#across);
    return range(this.#up(y[0]), this.#up(y[1]) + 1).map((line) => {
      const starts = this.#starts.subarray(line * TILES_A_SIDE);
      return this.#rows.subarray(starts[first], starts[last + 1]);
    });
  }
}

/** A bit for each row, all clear between uses. */
let bits = new Int32Array(0);

/** The rows of some runs, each once and in order, which decides what is painted over what. */
function merged(runs: Uint32Array[], most: number, length: number): Uint32Array {
  if (32 * bits.length < length) bits = new Int32Array(Math.ceil(length / 32));
  for (const run of runs) {
    for (let at = 0; at < run.length; at++) bits[run[at] >>> 5] |= 1 << run[at];
  }
  const rows = new Uint32Array(most);
  let count = 0;
  for (let word = 0; word < bits.length; word++) {
    if (bits[word] === 0) continue;
    for (let left = bits[word]; left !== 0; left &= left - 1) {
      rows[count++] = 32 * word + 31 - Math.clz32(left & -left);
    }
    bits[word] = 0;
  }
  return rows.subarray(0, count);
}

/** By a cloud's `x`: its tiles, or null while they are still to be made. */
const tiled = new WeakMap<Cloud["x"], Tiles | null>();

/** In order, the rows in `sight` and some round about it; or null, to go through them all. */
export function rowsAround(cloud: Cloud, sight: Extent): Uint32Array | null {
  const { x, held } = cloud;
  if (x.length < LEAST_TILED) return null;
  if (!tiled.has(x)) {
    tiled.set(x, null);
    // Just after the first picture, so that neither it nor the first move waits for them.
    setTimeout(() => tiled.set(x, new Tiles(cloud)));
  }
  const tiles = tiled.get(x);
  if (!tiles) return null;
  // A held point moves within the same arrays, so it may have left its tile.
  const runs = [...tiles.runsIn(sight), Uint32Array.from(held === undefined ? [] : [held])];
  const count = runs.reduce((total, run) => total + run.length, 0);
  return count > MOST_PICKED * x.length ? null : merged(runs, count, x.length);
}

function everyRow(length: number): Uint32Array {
  const rows = new Uint32Array(length);
  for (let row = 0; row < length; row++) rows[row] = row;
  return rows;
}

/** The rows in `sight`, in order. */
export function rowsIn(cloud: Cloud, sight: Extent): Uint32Array {
  const { x, y } = cloud;
  const [midX, midY] = [middle(sight.x), middle(sight.y)];
  const [halfX, halfY] = [span(sight.x) * (0.5 + 1e-9), span(sight.y) * (0.5 + 1e-9)];
  // The margin is for rounding.
  const near = rowsAround(
    cloud,
    bySide((side) => stretch(sight[side], 1.001)),
  );
  const rows = near ?? everyRow(x.length);
  let count = 0;
  for (let next = 0; next < rows.length; next++) {
    const row = rows[next];
    // Without a branch, which would be guessed wrongly for many of a million points.
    rows[count] = row;
    count += Number(Math.abs(x[row] - midX) <= halfX) & Number(Math.abs(y[row] - midY) <= halfY);
  }
  return rows.subarray(0, count);
}
