import type { Kind } from "./catalogue";
import type { Misconception } from "./misconceptions";
import { type Marking, mark, markQuiz, reachable } from "./model/marking";
import type { Exercise, Task } from "./model/task";
import {
  type Answer,
  type ExerciseRecord,
  LIMITS,
  type Output,
  type Reply,
  type Settings,
} from "./records/schema";
import { readRecords, saveRecord } from "./records/store";

/** The detail of a `score` event. */
export interface Score {
  name: string;
  title: string;
  kind: Kind;
  seed: number;
  /** From 0 to 1. It is 0 once the worked solution of this instance has been seen. */
  score: number;
  passed: boolean;
  /** Over all of the learner's tries at this exercise. */
  tries: number;
  hints: number;
  solutionsSeen: number;
  misconceptions: Misconception[];
}

export interface SessionOptions {
  /** Pins the instance. Without one, each try has a new seed. */
  seed?: number;
  preset?: string;
  onScore?(score: Score): void;
}

type Attempt = ExerciseRecord["current"];

/** One learner at one exercise: the attempt in hand, and what is kept of it. */
export class Session {
  task!: Task;
  attempt!: Attempt;
  #earlierSettings: Settings[] = [];

  constructor(
    readonly exercise: Exercise,
    private readonly options: SessionOptions = {},
  ) {
    const kept = this.record?.current;
    if (kept && kept.preset === options.preset && kept.seed === (options.seed ?? kept.seed))
      this.#take(kept);
    else this.#take(this.#freshAttempt());
  }

  get record(): ExerciseRecord | undefined {
    return readRecords().get(this.exercise.name);
  }

  get settings(): Settings {
    const {
      task,
      attempt: {
        answer: { settings },
      },
    } = this;
    if (task.type !== "challenge") return {};
    return settings && reachable(task, settings) ? settings : task.start;
  }

  get canUndo(): boolean {
    if (this.task.type !== "quiz")
      return this.task.type === "code" || this.#earlierSettings.length > 0;
    const { position, feedback } = markQuiz(this.task, this.attempt.answer.moves);
    return position > 0 || feedback !== undefined;
  }

  /** Answers a quiz's question. Null takes a move back. */
  reply(move: Reply | null): void {
    const { task } = this;
    const moves = [...(this.attempt.answer.moves ?? []), move];
    if (task.type !== "quiz" || moves.length > LIMITS.moves) return;
    const marking = markQuiz(task, moves);
    this.#save({ moves }, marking);
    if (move !== null && marking.position === task.questions.length) this.#report(marking);
  }

  set(settings: Settings): void {
    this.#earlierSettings.push(this.settings);
    this.#save({ settings });
  }

  undo(): void {
    const settings = this.#earlierSettings.pop();
    if (settings) this.#save({ settings });
    else this.reply(null);
  }

  check(): Marking {
    return this.#handIn({ settings: this.settings });
  }

  write(code: string): void {
    this.#save({ code });
  }

  /** Hands in what a run of `code` answered. The editor may have moved on since. */
  handInRun(code: string, outputs: Output[]): Marking {
    return this.#handIn({ code, outputs }, this.attempt.answer);
  }

  takeHint(): void {
    if (this.attempt.hints >= this.task.hints.length) return;
    this.attempt = { ...this.attempt, hints: this.attempt.hints + 1 };
    this.#update(({ hints }) => ({ hints: hints + 1 }));
  }

  /** From now on this instance is only practice. What it has earned so far stands. */
  seeSolution(): void {
    if (this.attempt.solutionSeen) return;
    this.attempt = { ...this.attempt, solutionSeen: true };
    this.#update(({ solutionsSeen }) => ({ solutionsSeen: solutionsSeen + 1 }));
  }

  retry(): void {
    this.#take(this.#freshAttempt());
    if (this.record) this.#update(({ tries }) => ({ tries: tries + 1 }));
  }

  #freshAttempt(): Attempt {
    const { seed = 1 + Math.floor(Math.random() * 999_999), preset } = this.options;
    return {
      seed,
      preset,
      revision: this.exercise.revision,
      answer: {},
      hints: 0,
      solutionSeen: false,
    };
  }

  #take(attempt: Attempt): void {
    this.task = this.exercise.make(attempt.seed, attempt.preset, attempt.revision ?? 1);
    this.attempt = attempt;
    this.#earlierSettings = [];
  }

  #handIn(answer: Answer, draft = answer): Marking {
    const marking = mark(this.task, answer);
    this.#save(draft, marking, answer);
    this.#report(marking);
    return marking;
  }

  #save(draft: Answer, marking?: Marking, answer = draft): void {
    this.attempt = { ...this.attempt, answer: draft };
    const { seed, preset, revision, solutionSeen } = this.attempt;
    this.#update(({ best, misconceptions }) => {
      if (!marking) return {};
      const { score, passed } = marking;
      const isBest = !solutionSeen && score >= (best?.score ?? 0);
      return {
        best: isBest ? { seed, preset, revision, answer, score, passed } : best,
        misconceptions: [...new Set([...misconceptions, ...marking.misconceptions])],
      };
    });
  }

  #update(change: (record: ExerciseRecord) => Partial<ExerciseRecord>): void {
    const { name, definition } = this.exercise;
    const blank = { name, definition, tries: 1, hints: 0, solutionsSeen: 0, misconceptions: [] };
    const record = { ...(this.record ?? blank), current: this.attempt };
    saveRecord({ ...record, ...change(record) });
  }

  #report(marking: Marking): void {
    const { name, title, kind } = this.exercise;
    const { seed, solutionSeen } = this.attempt;
    const { tries, hints, solutionsSeen } = this.record as ExerciseRecord;
    const { score, passed } = solutionSeen ? { score: 0, passed: false } : marking;
    const { misconceptions } = marking;
    this.options.onScore?.({
      name,
      title,
      kind,
      seed,
      score,
      passed,
      tries,
      hints,
      solutionsSeen,
      misconceptions,
    });
  }
}
