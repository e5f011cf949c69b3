export type Value = string | number;
export type Settings = Readonly<Record<string, Value>>;

/** One line of the CSV file. */
export type Row = Readonly<Record<string, Value>>;

/** A row as the runner hands it on: with its repeat, from 1, and the seed of that repeat's data. */
export type Measured<R extends Row> = R & { repeat: number; seed: number };

/** A short piece of work. A run can be stopped between any two. `data` is a built-in set. */
export type Trial<R extends Row, Data> = (data: Data) => R[];

export interface Measurement<S extends Settings = Settings, R extends Row = Row> {
  name: string;
  /** The settings that it reads. A change to any other leaves its rows as they are. */
  uses: readonly string[];
  repeats: number;
  /** The trials of one repeat. Planning does no work, so it can be done again for each trial. */
  plan(settings: S, seed: number): Trial<R, unknown>[];
}

/** Defines a measurement whose plan can read only the settings that it says it uses. */
export function measurer<S extends Settings, Data = unknown>() {
  return <Key extends keyof S & string, R extends Row>(definition: {
    name: string;
    uses: readonly Key[];
    repeats: number;
    plan(settings: Pick<S, Key>, seed: number): Trial<R, Data>[];
  }): Measurement<S, R> => definition as Measurement<S, R>;
}

export interface Step {
  settings: Settings;
  seed: number;
  /** Both count from 0. */
  repeat: number;
  trial: number;
}

/** Runs one trial. Each repeat has data of its own, and so has each seed of the run. */
export function runTrial<R extends Row>(
  measurement: Measurement<Settings, R>,
  { settings, seed, repeat, trial }: Step,
  data?: unknown,
): Measured<R>[] {
  const dataSeed = (seed * 100 + repeat) % 2 ** 32;
  const rows = measurement.plan(settings, dataSeed)[trial](data);
  return rows.map((row) => ({ repeat: repeat + 1, seed: dataSeed, ...row }));
}

/** Every trial of a run, a whole repeat at a time, so that a chart has its shape early. */
export function stepsOf(measurement: Measurement, settings: Settings, seed: number): Step[] {
  const trials = measurement.plan(settings, seed);
  return Array.from({ length: measurement.repeats }).flatMap((_, repeat) =>
    trials.map((_trial, trial) => ({ settings, seed, repeat, trial })),
  );
}

export type RowsOf<M> = M extends Measurement<never, infer R> ? readonly Measured<R>[] : never;
