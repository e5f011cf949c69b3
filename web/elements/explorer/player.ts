import { Memo } from "../../engine/memo";
import { stepCountOf } from "../../frame/moment";
import { kindOf } from "../../indexes";
import type { Model } from "./model";

/** Long enough to read a sentence. */
const STEP_MS = 1300;
const QUICKEST_MS = 40;
/** A long operation speeds up to take about this long. */
const WHOLE_MS = 45_000;

/**
 * Moves through the beats: every step, and the question before each verdict. Its positions run from
 * 0, the start, to `end`, the finished result.
 */
export class Player {
  speed = 1;
  #timer?: ReturnType<typeof setTimeout>;
  #isPlaying = false;
  readonly #asked = new Memo<number[]>();

  constructor(
    private readonly model: Model,
    private readonly changed: () => void,
  ) {}

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  get stepCount(): number {
    return Math.max(0, ...(this.model.result?.runs.map(stepCountOf) ?? []));
  }

  get end(): number {
    return 1 + this.stepCount + this.#questions.length;
  }

  get position(): number {
    const step = this.model.scene.step ?? Infinity;
    const asked = this.#questions.filter((each) => each <= step).length;
    return Math.min(step + asked - Number(this.model.isAsking), this.end);
  }

  seek(position: number, glide = 0): void {
    // Each question stands just before its step, pushed along by those that came earlier.
    const places = this.#questions.map((step, earlier) => step + earlier);
    const step = Math.max(0, position - places.filter((place) => place < position).length);
    this.model.seek(position >= this.end ? null : step, places.includes(position), glide);
  }

  step(by: 1 | -1): void {
    this.pause();
    // From the result, forward begins again.
    this.seek(by > 0 && this.position === this.end ? 0 : this.position + by, 200);
  }

  play(): void {
    if (this.position === this.end) this.model.change({ step: 0 });
    this.#isPlaying = true;
    this.#wait();
    this.changed();
  }

  pause(): void {
    clearTimeout(this.#timer);
    if (!this.#isPlaying) return;
    this.#isPlaying = false;
    this.changed();
  }

  /** The steps that any index on show asks about. */
  get #questions(): number[] {
    const runs = this.model.result?.runs ?? [];
    const lists = [runs[0], runs[1]].map((run) => (run?.edit ? undefined : run?.search?.questions));
    return this.#asked.get(lists, () =>
      [...new Set(lists.flatMap((list) => list ?? []))].sort((a, b) => a - b),
    );
  }

  #wait(): void {
    const [moment] = this.model.moments;
    const isRoutine =
      moment?.step?.kind === "examine" &&
      moment.step.rank < 0 &&
      !kindOf(moment.settings).search.dwellsOnPoints;
    const pace = Math.min(STEP_MS, WHOLE_MS / this.end) / this.speed / (isRoutine ? 3 : 1);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        const { scene, isBusy, result } = this.model;
        if (scene.step !== null && !isBusy) {
          this.seek(this.position + Math.ceil(QUICKEST_MS / pace), pace > 300 ? 250 : 0);
        }
        if (this.model.scene.step === null || !result) this.pause();
        else this.#wait();
      },
      Math.max(QUICKEST_MS, pace),
    );
  }
}
