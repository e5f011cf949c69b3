import type { Exercise, Task } from "./model/task";
import type { Deal } from "./records/schema";

const MOST_KEPT = 16;
const dealt = new WeakMap<Exercise, Map<string, Task>>();

export function dealOf({ seed, preset, revision }: Deal): Deal {
  return { seed, preset, revision };
}

export function isSameDeal(a: Deal, b: Deal): boolean {
  return a.seed === b.seed && a.preset === b.preset && a.revision === b.revision;
}

/** The puzzle of a deal. The latest few are kept, since some take a while to make. */
export function puzzleOf(exercise: Exercise, deal: Deal): Task {
  const key = JSON.stringify(dealOf(deal));
  const kept = dealt.get(exercise) ?? new Map<string, Task>();
  const task = kept.get(key) ?? exercise.make(deal.seed, deal.preset, deal.revision);
  dealt.set(exercise, new Map([...kept, [key, task] as const].slice(-MOST_KEPT)));
  return task;
}

/** A function is right for every seed's cases, and a teacher's goal takes nothing from the seed. */
export function hasOneSolution({ kind, definition }: Exercise): boolean {
  return kind === "code" || (definition !== undefined && (kind === "break" || kind === "tune"));
}

/** What a worked solution gives away. */
function solutionOf(task: Task): string {
  if (task.type !== "quiz") return JSON.stringify(task.solution);
  return JSON.stringify(
    task.questions.map(({ figure, answer }) => [figure.plot?.points, figure.query, answer]),
  );
}

/**
 * Whether the solution of one deal is also that of the other. Two seeds can deal the same puzzle on
 * a teacher's points, and two presets can where they do not differ.
 */
export function isSamePuzzle(exercise: Exercise, seen: Deal, deal: Deal): boolean {
  if (hasOneSolution(exercise)) return true;
  if (seen.seed !== deal.seed && exercise.definition === undefined) return false;
  // A revision mends a puzzle, and leaves too much of it to count as another.
  const [a, b] = [{ ...seen, revision: deal.revision }, deal].map((each) =>
    puzzleOf(exercise, each),
  );
  // On a teacher's points, only the brief may say which of them is to be removed.
  return solutionOf(a) === solutionOf(b) && (seen.seed === deal.seed || a.brief === b.brief);
}
