import type { Neighbor } from "puffin-trees";
import { classesOf, type Plot } from "./figure";
import type { Task } from "./task";

/** Equal, but for rounding: 0.3 − 0.2 is not quite 0.2 − 0.1. */
export function isTied(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) < 1e-9 * Math.min(Math.abs(a), Math.abs(b));
}

/** The classes that have the most votes, or share the most, for some fair choice of the k nearest. */
export function possibleWinners(plot: Plot, ranked: Neighbor[], k: number): string[] {
  const edge = ranked[k - 1].distance;
  const tied = ranked.filter(({ distance }) => isTied(distance, edge));
  const sure = ranked.slice(0, ranked.indexOf(tied[0]));
  const votes = (voters: Neighbor[], label: string): number =>
    voters.filter(({ id }) => plot.labels?.[id] === label).length;
  const classes = classesOf(plot);
  return classes.filter((label) => {
    const own = votes(sure, label) + Math.min(k - sure.length, votes(tied, label));
    // All k votes must be cast, with no class getting more than this one.
    let cast = 0;
    for (const other of classes) {
      if (votes(sure, other) > own) return false;
      cast += Math.min(own, votes(sure, other) + votes(tied, other));
    }
    return cast >= k;
  });
}

/**
 * A task as its first revision marks it, with one right reply to each question. With `keepsPicks`,
 * a tied point is still right, though the quiz does not follow it.
 */
export function untied(task: Task, keepsPicks = false): Task {
  if (task.type !== "quiz") return task;
  const questions = task.questions.map(({ alsoRight, ifTied, ...question }) =>
    keepsPicks && ifTied ? { ...question, alsoRight } : question,
  );
  return { ...task, questions };
}
