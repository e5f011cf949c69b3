import {
  type Measured,
  type Measurement,
  type Row,
  type Settings,
  stepsOf,
} from "../measuring/measurement";
import { queueTrial } from "./queue";

/** One measurement, under one seed and one set of settings, as its rows come in. */
export class Run {
  /** Replaced, never changed, as each trial ends. */
  rows: readonly Measured<Row>[] = [];
  /** The first repeat as it comes, then whole repeats only, so a chart and its caption agree. */
  shownRows = this.rows;
  state: "running" | "stopped" | "finished" = "running";
  error: unknown;
  done = 0;
  readonly total: number;

  constructor(
    readonly measurement: Measurement,
    readonly settings: Settings,
    readonly seed: number,
  ) {
    this.total = stepsOf(measurement, settings, seed).length;
  }

  /** The repeats that have been measured in full. */
  get repeats(): number {
    return Math.floor((this.done * this.measurement.repeats) / this.total);
  }

  answers(settings: Settings, seed: number): boolean {
    return (
      seed === this.seed &&
      this.measurement.uses.every((key) => settings[key] === this.settings[key])
    );
  }

  /** Starts, or goes on from where it was stopped. */
  async measure(data: unknown, onProgress: () => void): Promise<void> {
    const attempt = {};
    this.#attempt = attempt;
    this.state = "running";
    this.error = undefined;
    const wanted = (): boolean => this.#attempt === attempt;
    for (const step of stepsOf(this.measurement, this.settings, this.seed).slice(this.done)) {
      try {
        const rows = await queueTrial(this.measurement, step, data, wanted);
        if (!wanted()) return;
        this.rows = [...this.rows, ...rows];
        if (++this.done === this.total) this.state = "finished";
        if (step.repeat === 0 || step.repeat < this.repeats) this.shownRows = this.rows;
      } catch (error) {
        if (!wanted()) return;
        this.error = error;
        this.stop();
      }
      onProgress();
      if (!wanted()) return;
    }
  }

  stop(): void {
    this.#attempt = undefined;
    if (this.state === "running") this.state = "stopped";
  }

  #attempt?: object;
}
