import type { EditStep, Neighbor, Recording, SearchStep, Trace } from "puffin-trees";

// What the engine records and a kind reads: plain data, so that it can leave a worker. Ids have been
// turned into rows, and nodes into places in their parts.

/**
 * A piece of an index that is drawn by itself, such as one tree of a forest. Only its kind knows
 * more of it than that its nodes count from 0.
 */
export interface Part {
  length: number;
}

export const VISITED = 1;
export const PRUNED = 2;

/** How far a search has got. */
export interface Progress {
  /** For each part, for each node: `VISITED`, `PRUNED` or 0. */
  states: Uint8Array[];
  examined: ArrayLike<number>;
  best: Neighbor[];
  radius: number;
  reach: number;
}

export interface SearchRecording extends Pick<Trace, "stats" | "truncated"> {
  outcome: Progress;
  /** Whether no point that was passed over could be nearer than those found. */
  isProved: boolean;
  /** The true neighbours that an approximate search did not find. */
  missed: Neighbor[];
  stepCount: number;
  /** The positions of the steps that "prune or visit?" is asked before, in order. */
  questions: number[];
  /** Left out unless they are being played: sending them from a worker would slow a drag. */
  steps?: SearchStep[];
}

export type PlacedEditStep = EditStep & {
  /** Whether its node is one of `after`, and not of `before`. */
  isAfter: boolean;
  /** The row that is being inserted or removed. */
  subject: number;
};

export interface EditRecording extends Recording<PlacedEditStep> {
  kind: "build" | "add" | "remove" | "rebalance";
  before: Part[];
  after: Part[];
}
