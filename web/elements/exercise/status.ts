import { markQuiz } from "./model/marking";
import type { Exercise, Task } from "./model/task";
import { isSamePuzzle, puzzleOf } from "./puzzles";
import type { Answer, Attempt, Best, Deal, ExerciseRecord, Work } from "./records/schema";

/** How far a learner has got with an exercise, in the words that every page and file uses. */
export interface Status {
  text: string;
  /** Whether there is work that could still earn marks, if it were checked or completed. */
  isUnfinished: boolean;
}

export function latestAttempt({ attempts }: Work): Attempt {
  return attempts[attempts.length - 1];
}

export function latestCode({ attempts }: Work): string | undefined {
  return attempts.findLast(({ answer }) => answer.code !== undefined)?.answer.code;
}

export function hasSeenSolution(exercise: Exercise, solutions: Deal[], deal: Deal): boolean {
  return solutions.some((seen) => isSamePuzzle(exercise, seen, deal));
}

export function isFinished(task: Task, { moves }: Answer): boolean {
  if (task.type !== "quiz") return true;
  const { firstReplies, quiz } = markQuiz(task, moves);
  return firstReplies.length === quiz.questions.length;
}

/** Of two equal scores the later is kept, unless it would put part of a quiz in place of a whole. */
export function betterOf(earlier: Best | undefined, later: Best): Best {
  if (!earlier || later.score > earlier.score) return later;
  const isAsGood = later.score === earlier.score && (later.finished || !earlier.finished);
  return isAsGood && !earlier.passed ? later : earlier;
}

function isUnchecked({ code, settings }: Answer, marked: Answer): boolean {
  if (code !== undefined) return code !== marked.code;
  return settings !== undefined && JSON.stringify(settings) !== JSON.stringify(marked.settings);
}

export function statusOf(exercise: Exercise, record: ExerciseRecord): Status {
  const { best, solutions } = record;
  const latest = latestAttempt(record);
  const settled = (text: string): Status => ({ text, isUnfinished: false });
  const unfinished = (text: string): Status => ({ text, isUnfinished: true });
  if (best?.passed) return settled("passed");
  const isUntouched = Object.keys(latest.answer).length === 0;
  if (hasSeenSolution(exercise, solutions, latest)) return settled("solution seen");
  if (!best && isUntouched && solutions.length > 0) return settled("solution seen");

  const task = puzzleOf(exercise, best ?? latest);
  if (task.type === "quiz") {
    const { firstReplies, quiz } = markQuiz(task, best?.answer.moves);
    const [answered, length] = [firstReplies.length, quiz.questions.length];
    const hasFinishedOne = isFinished(puzzleOf(exercise, latest), latest.answer);
    if (answered < length && !hasFinishedOne)
      return unfinished(`${answered} of ${length} answered`);
  } else if (!best) return unfinished("not checked");
  else if (isUnchecked(latest.answer, best.answer)) return unfinished("latest answer not checked");
  return settled("not passed");
}
