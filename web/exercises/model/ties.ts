import { cross } from "d3-array";
import type { Neighbor, SearchStep } from "puffin-trees";
import { classesOf, type Plot } from "./figure";
import type { Task } from "./task";
import { type Search, search } from "./trees";

/** Equal, but for rounding: 0.3 − 0.2 is not quite 0.2 − 0.1. */
export function isTied(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) < 1e-7 * Math.min(Math.abs(a), Math.abs(b));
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
 * The search with its ties broken in other ways, by moving the query a hair in each direction and
 * by making alpha a hair larger. The moves are too small for `isTied` to see.
 */
export function tiedSearches(run: Search): Search[] {
  const { plot, settings, query, k } = run;
  const hair = 1e-10 * Math.max(...[plot.axes.x, plot.axes.y].map(([low, high]) => high - low));
  const settled = (step: SearchStep): SearchStep =>
    Object.fromEntries(
      Object.entries(step).map(([key, value]) => [key, Math.abs(value) < 2 * hair ? 0 : value]),
    ) as SearchStep;
  const moves = cross([0, -hair, hair], [0, -hair, hair]);
  return cross([1, 1 + 1e-8], moves, (bolder, [dx, dy]) => {
    const bold = { ...settings, alpha: settings.alpha * bolder };
    const other = search(plot, bold, [query[0] + dx, query[1] + dy], k);
    return { ...other, settings, query, steps: other.steps.map(settled) };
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
