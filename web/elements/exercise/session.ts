import type { Kind } from "./catalogue";
import type { Misconception } from "./misconceptions";
import { type Marking, mark, markQuiz, type QuizMarking, reachable } from "./model/marking";
import type { Exercise, Task } from "./model/task";
import { dealOf, hasOneSolution, isSameDeal, puzzleOf } from "./puzzles";
import {
  type Answer,
  type Attempt,
  type Deal,
  type ExerciseRecord,
  LIMITS,
  type Output,
  type Reply,
  type Settings,
} from "./records/schema";
import { readRecords, saveRecords } from "./records/store";
import { betterOf, hasSeenSolution, isFinished, latestCode } from "./status";

/** The detail of a `score` event. */
export interface Score {
  name: string;
  title: string;
  kind: Kind;
  seed: number;
  /** From 0 to 1. It is 0 once the worked solution of this puzzle has been seen. */
  score: number;
  passed: boolean;
  /** Marked attempts. This and the next two count over all puzzles of the exercise. */
  tries: number;
  hints: number;
  solutionsSeen: number;
  misconceptions: Misconception[];
}

export interface SessionOptions {
  /** Pins the puzzle. Without one, Retry deals another. */
  seed?: number;
  preset?: string;
  onScore?(score: Score): void;
}

/** How many seeds are tried in search of a puzzle whose solution has not been seen. */
const MOST_DEALS = 12;

/** One learner at one exercise: the attempt in hand, and what is kept of it. */
export class Session {
  task!: Task;
  attempt!: Attempt;
  #isKept = false;
  #earlierSettings: Settings[] = [];
  #beforeRetry?: Attempt;
  /** Finding this out can take several deals, so it is kept until another solution is seen. */
  #lookahead?: { key: string; next?: Deal };

  constructor(
    readonly exercise: Exercise,
    private readonly options: SessionOptions = {},
  ) {
    const kept = this.#resumable();
    this.#take(kept ?? this.#freshAttempt(), Boolean(kept));
  }

  get record(): ExerciseRecord | undefined {
    return readRecords().get(this.exercise.name);
  }

  /** Whether this puzzle's solution has been seen, here or anywhere else. Then it earns nothing. */
  get isPractice(): boolean {
    return hasSeenSolution(this.exercise, this.record?.solutions ?? [], this.attempt);
  }

  /** Whether Retry can deal a puzzle that is marked, even after this one's solution. */
  get hasAnotherPuzzle(): boolean {
    return this.#anotherDeal() !== undefined;
  }

  get settings(): Settings {
    const { task, attempt } = this;
    const { settings } = attempt.answer;
    if (task.type !== "challenge") return {};
    return settings && reachable(task, settings) ? settings : task.start;
  }

  get canUndo(): boolean {
    if (this.#beforeRetry) return true;
    if (this.task.type !== "quiz")
      return this.task.type === "code" || this.#earlierSettings.length > 0;
    const { position, feedback } = markQuiz(this.task, this.attempt.answer.moves);
    return position > 0 || feedback !== undefined;
  }

  /**
   * Takes up what another tab, another element or a restored file has done, and says whether the
   * attempt changed. An untouched puzzle gives way only to a file's work.
   */
  refresh(isRestored = false): boolean {
    const { record, attempt } = this;
    if (!record) {
      const isCleared = this.#isKept;
      if (isCleared) this.#take(this.#freshAttempt(), false);
      return isCleared;
    }
    const own = record.attempts.find((other) => isSameDeal(other, attempt));
    const kept = isRestored && !this.#isKept ? this.#resumable() : own;
    const next = this.#withLatestCode(kept ?? attempt);
    const state = (of: Attempt): string =>
      JSON.stringify([dealOf(of), of.answer, of.hints, of.read]);
    if (state(next) === state(attempt)) return false;
    this.#take(next, true);
    return true;
  }

  /** Answers a quiz's question. Null takes a move back. */
  reply(move: Reply | null): void {
    const { task } = this;
    const earlier = this.attempt.answer.moves ?? [];
    if (task.type !== "quiz" || earlier.length >= LIMITS.moves) return;
    const isOver = ({ position, quiz }: QuizMarking): boolean => position === quiz.questions.length;
    if (move !== null && isOver(markQuiz(task, earlier))) return;
    const answer = { moves: [...earlier, move] };
    const marking = markQuiz(task, answer.moves);
    // Each reply is marked at once, so a go at a quiz is a try from its first.
    this.#keep({ answer }, (record) => this.#marked(record, answer, marking, earlier.length === 0));
    if (move !== null && isOver(marking)) this.#report(marking);
  }

  /** The learner has read the feedback on their last reply, and moves on. */
  moveOn(): void {
    this.#keep({ read: this.attempt.answer.moves?.length });
  }

  set(settings: Settings): void {
    this.#earlierSettings.push(this.settings);
    this.#keep({ answer: { settings } });
  }

  undo(): void {
    const settings = this.#earlierSettings.pop();
    if (this.#beforeRetry) this.#replace(this.#beforeRetry);
    else if (settings) this.#keep({ answer: { settings } });
    else this.reply(null);
  }

  check(): Marking {
    return this.#handIn({ settings: this.settings });
  }

  write(code: string): void {
    if (code !== this.attempt.answer.code) this.#keep({ answer: { code } });
  }

  /** Hands in what a run of `code` answered. The editor may have moved on since. */
  handInRun(code: string, outputs: Output[]): Marking {
    return this.#handIn({ code, outputs }, this.attempt.answer);
  }

  takeHint(): void {
    if (this.attempt.hints >= this.task.hints.length) return;
    this.#keep({ hints: this.attempt.hints + 1 }, ({ hints }) => ({ hints: hints + 1 }));
  }

  /** From now on this puzzle is only practice. What it has earned so far stands. */
  seeSolution(): void {
    if (this.isPractice) return;
    const seen = { ...dealOf(this.attempt), at: new Date().toISOString() };
    this.#keep({}, ({ solutions, solutionsSeen }) => ({
      solutions: [...solutions, seen].slice(-LIMITS.solutions),
      solutionsSeen: solutionsSeen + 1,
    }));
  }

  /** Starts again, on another puzzle if there is one. Code stays, and Undo brings back the rest. */
  retry(): void {
    const before = this.#beforeRetry ?? this.attempt;
    this.#replace(this.#freshAttempt(this.#anotherDeal()));
    if (this.task.type !== "code" && Object.keys(before.answer).length > 0)
      this.#beforeRetry = before;
  }

  #resumable(): Attempt | undefined {
    const { seed, preset } = this.options;
    const kept = this.record?.attempts.findLast(
      (other) =>
        other.preset === preset &&
        other.seed === (seed ?? other.seed) &&
        other.revision <= this.exercise.revision,
    );
    return kept && this.#withLatestCode(kept);
  }

  /** Code belongs to the exercise, whichever seed's cases it was written for. */
  #withLatestCode(attempt: Attempt): Attempt {
    const code = this.record && latestCode(this.record);
    return code === undefined ? attempt : { ...attempt, answer: { code } };
  }

  #randomDeal(): Deal {
    const { seed = 1 + Math.floor(Math.random() * 999_999), preset } = this.options;
    return { seed, preset, revision: this.exercise.revision };
  }

  #anotherDeal(): Deal | undefined {
    if (this.options.seed !== undefined || hasOneSolution(this.exercise)) return undefined;
    const spent = [...(this.record?.solutions ?? []), this.attempt].map(dealOf);
    const key = JSON.stringify(spent);
    if (this.#lookahead?.key !== key) {
      const deals = Array.from({ length: MOST_DEALS }, () => this.#randomDeal());
      const next = deals.find((deal) => !hasSeenSolution(this.exercise, spent, deal));
      this.#lookahead = { key, next };
    }
    return this.#lookahead.next;
  }

  #freshAttempt(deal = this.#randomDeal()): Attempt {
    return this.#withLatestCode({ ...deal, answer: {}, hints: 0 });
  }

  #take(attempt: Attempt, isKept: boolean): void {
    this.task = puzzleOf(this.exercise, attempt);
    this.attempt = attempt;
    this.#isKept = isKept;
    this.#earlierSettings = [];
    this.#beforeRetry = undefined;
  }

  #replace(attempt: Attempt): void {
    const left = this.attempt;
    this.#take(attempt, false);
    if (!this.record) return;
    // An answer is kept a while, as a page that pins its seed may come back for it.
    const isSpare = (other: Attempt): boolean =>
      isSameDeal(other, left) && !other.answer.moves && !other.answer.settings;
    this.#keep({}, ({ attempts }) => ({
      attempts: attempts.filter((other) => other === this.attempt || !isSpare(other)),
    }));
  }

  #handIn(answer: Answer, draft = answer): Marking {
    const marking = mark(this.task, answer);
    this.#keep({ answer: draft }, (record) => this.#marked(record, answer, marking, true));
    this.#report(marking);
    return marking;
  }

  #marked(
    record: ExerciseRecord,
    answer: Answer,
    { score, passed, misconceptions: shown }: Marking,
    isNewTry: boolean,
  ): Partial<ExerciseRecord> {
    const misconceptions = [...new Set([...record.misconceptions, ...shown])];
    if (this.isPractice) return { misconceptions };
    const finished = isFinished(this.task, answer);
    const latest = { ...dealOf(this.attempt), answer, at: record.changed, score, passed, finished };
    return {
      misconceptions,
      tries: record.tries + Number(isNewTry),
      best: betterOf(record.best, latest),
    };
  }

  /** Changes the attempt, and stores it with any change to its record. */
  #keep(
    part: Partial<Attempt>,
    change?: (record: ExerciseRecord) => Partial<ExerciseRecord>,
  ): void {
    const { name, definition } = this.exercise;
    const counts = { tries: 0, hints: 0, solutionsSeen: 0 };
    const blank = { name, definition, ...counts, misconceptions: [], attempts: [], solutions: [] };
    const known: ExerciseRecord = this.record ?? blank;
    this.attempt = { ...this.attempt, ...part };
    this.#isKept = true;
    if (part.answer) this.#beforeRetry = undefined;
    const others = known.attempts.filter((other) => !isSameDeal(other, this.attempt));
    const attempts = [...others, this.attempt].slice(-LIMITS.attempts);
    const record = { ...known, attempts, changed: new Date().toISOString() };
    saveRecords([{ ...record, ...change?.(record) }]);
  }

  #report(marking: Marking): void {
    const { name, title, kind } = this.exercise;
    const { tries, hints, solutionsSeen } = this.record as ExerciseRecord;
    const { score, passed } = this.isPractice ? { score: 0, passed: false } : marking;
    const { misconceptions } = marking;
    this.options.onScore?.({
      name,
      title,
      kind,
      seed: this.attempt.seed,
      score,
      passed,
      tries,
      hints,
      solutionsSeen,
      misconceptions,
    });
  }
}
