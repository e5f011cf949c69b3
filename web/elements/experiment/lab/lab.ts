import type { Experiment, LabFigure } from "../experiment";
import type { Measurement, Settings } from "../measuring/measurement";
import { fits, type Setup } from "./request";
import { Run } from "./run";

/** The run that a figure draws, and whether a newer one is on its way. */
export interface Shown {
  run: Run;
  stale: boolean;
}

/** The state of one experiment: its settings, and a run for each measurement on show. */
export class Lab {
  #runs = new Map<Measurement, Run>();
  /** The last run to have had a whole repeat. It stays on show until the new one has. */
  #earlier = new Map<Measurement, Run>();

  constructor(
    readonly experiment: Experiment,
    readonly room: number,
    public setup: Setup,
    private readonly onChange: () => void,
  ) {}

  get runs(): Run[] {
    return [...this.#runs.values()];
  }

  get state(): Run["state"] {
    const states = this.runs.map(({ state }) => state);
    return (["running", "stopped"] as const).find((state) => states.includes(state)) ?? "finished";
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.runs.reduce((sum, { done, total }) => sum + done / total, 0) / this.#runs.size;
  }

  fits(settings: Partial<Settings>): boolean {
    return fits(this.experiment, { ...this.setup.settings, ...settings } as Settings, this.room);
  }

  change(settings: Partial<Settings>): void {
    if (!this.fits(settings)) return;
    this.apply({ ...this.setup, settings: { ...this.setup.settings, ...settings } as Settings });
  }

  /** Measures whatever `setup` needs that has not been measured yet. */
  apply(setup: Setup = this.setup): void {
    this.setup = setup;
    const before = this.#runs;
    this.#runs = new Map();
    for (const measurement of new Set(setup.figures.map((figure) => figure.measurement))) {
      const old = before.get(measurement);
      const run = old?.answers(setup.settings, setup.seed)
        ? old
        : new Run(measurement, setup.settings, setup.seed);
      this.#runs.set(measurement, run);
      if (old && old.repeats > 0) this.#earlier.set(measurement, old);
      if (run !== old || run.state === "stopped") {
        void run.measure(this.experiment.data, this.onChange);
      }
    }
    for (const run of before.values()) if (!this.runs.includes(run)) run.stop();
    this.onChange();
  }

  stop(): void {
    for (const run of this.runs) run.stop();
    this.onChange();
  }

  shown({ measurement }: LabFigure): Shown {
    const run = this.#runs.get(measurement) as Run;
    const earlier = run.state === "running" && run.repeats === 0 && this.#earlier.get(measurement);
    return { run: earlier || run, stale: !!earlier };
  }
}
