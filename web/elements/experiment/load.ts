import { catalogue, type ExperimentName } from "./catalogue";
import type { Experiment } from "./experiment";

const loaders: Record<ExperimentName, () => Promise<{ experiment: Experiment }>> = {
  size: () => import("./size"),
  dimension: () => import("./dimension"),
  circle: () => import("./circle"),
  "all-neighbors": () => import("./all-neighbors"),
  alpha: () => import("./alpha"),
  defeatist: () => import("./defeatist"),
  curse: () => import("./curse"),
  regression: () => import("./regression"),
  articles: () => import("./articles"),
  digits: () => import("./digits"),
};

export async function loadExperiment(name: string | null): Promise<Experiment> {
  const entry = catalogue.find((known) => known.name === name);
  if (entry) return (await loaders[entry.name]()).experiment;
  const names = catalogue.map((known) => known.name).join(", ");
  const problem = name ? `There is no experiment named "${name}".` : "An experiment needs a name.";
  throw new TypeError(`${problem} Choose from ${names}.`);
}
