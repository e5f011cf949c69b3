import { median } from "d3-array";
import type { Outcome } from "./row";

/** Only `run` is timed. */
// biome-ignore lint/suspicious/noExplicitAny: each contestant has a state and an answer of its own
export interface Contestant<State = any, Answer = any> {
  name?: string;
  before?(): State;
  run(state: State): Answer;
  after?(answer: Answer, state: State): void;
}

export interface Pace {
  /** The most rounds. */
  rounds: number;
  /** A contestant repeats its work until a sample has lasted this many milliseconds. */
  sample: number;
  /** No new round starts after this many milliseconds, once there are `least` rounds. */
  patience: number;
  least: number;
}

/** Nanoseconds a run. */
function sample(contestant: Contestant, duration: number) {
  const opened = performance.now();
  let spent = 0;
  let runs = 0;
  do {
    const state = contestant.before?.();
    const start = performance.now();
    const answer = contestant.run(state);
    spent += performance.now() - start;
    contestant.after?.(answer, state);
    runs++;
  } while (performance.now() - opened < duration);
  return (spent / runs) * 1e6;
}

/** Work that lasts this many milliseconds is compiled as it goes, so its first round counts too. */
const SELF_WARMING = 250;

/**
 * Times the contestants in turn, starting each round with a different one. The first is ours, and
 * is compared round by round with the fastest of the others.
 */
export function race(contestants: Contestant[], operations: number, pace: Pace): Outcome {
  const times = contestants.map((): number[] => []);
  const start = performance.now();
  for (let round = 0; times[0].length < pace.rounds; round++) {
    for (let turn = 0; turn < contestants.length; turn++) {
      const who = (round + turn) % contestants.length;
      times[who].push(sample(contestants[who], pace.sample) / operations);
    }
    const elapsed = performance.now() - start;
    if (round === 0 && elapsed < SELF_WARMING * contestants.length) {
      for (const list of times) list.pop();
    }
    if (times[0].length >= pace.least && elapsed > pace.patience) break;
  }

  const [value, ...peerValues] = times.map((list) => median(list) as number);
  if (peerValues.length === 0) return { value, unit: "time" };
  const best = 1 + peerValues.indexOf(Math.min(...peerValues));
  const ratios = times[best].map((time, round) => time / times[0][round]);
  return {
    value,
    unit: "time",
    peer: {
      name: contestants[best].name ?? "",
      value: peerValues[best - 1],
      ratio: median(ratios) as number,
      low: Math.min(...ratios),
      high: Math.max(...ratios),
    },
  };
}
