/** What a row measured. Times are in nanoseconds. */
export interface Outcome {
  value: number;
  unit: "time" | "bytes" | "factor";
  /** The fastest peer, and how many times as long it took: the median over rounds, and the range. */
  peer?: { name: string; value: number; ratio: number; low: number; high: number };
  /** The most that `value` may be, where a target says so. */
  limit?: number;
  note?: string;
}

export interface Row<Context> {
  /** A key of `groups`. */
  group: string;
  name: string;
  /** Rows of a group that share a name and differ in column are printed on one line. */
  column?: string;
  /** Whether `--quick` runs it. */
  quick?: boolean;
  /** Default: Node alone. */
  runtimes?: Runtime[];
  run(context: Context): Promise<Outcome>;
}

export type Runtime = "Node" | "Chromium";

export type Label = Pick<Row<unknown>, "group" | "name" | "column"> & { runtime: Runtime };

export type Result = Label & ({ outcome: Outcome } | { error: string });

export const everywhere: Runtime[] = ["Node", "Chromium"];

/** The text that filters match. */
export const fullName = ({ group, name, column, runtime }: Label) =>
  [group, name, column, runtime].filter(Boolean).join(" | ");

/** A short form of a round count: 1k, 100k, 1M. */
export const compact = (count: number) =>
  new Intl.NumberFormat("en", { notation: "compact" }).format(count).replace("K", "k");

export async function attempt(label: Label, run: () => Promise<Outcome>): Promise<Result> {
  try {
    return { ...label, outcome: await run() };
  } catch (error) {
    return { ...label, error: String(error) };
  }
}
