import { readSettings } from "../../../web/elements/experiment/lab/request";
import { loadExperiment } from "../../../web/elements/experiment/load";
import { runTrial, stepsOf } from "../../../web/elements/experiment/measuring/measurement";

/** Figures share measurements, and many settings leave a measurement as it was. */
const done = new Map();

/** Runs a figure's measurement as the page does. */
export async function measured(name, figureName, written = null, { seed = 1, repeats = 2 } = {}) {
  const experiment = await loadExperiment(name);
  const settings = readSettings(experiment, written);
  const figure = experiment.figures.find((each) => each.name === figureName);
  const { measurement } = figure;
  const key = String([
    measurement.name,
    seed,
    repeats,
    measurement.uses.map((use) => settings[use]),
  ]);
  const measure = () =>
    stepsOf(measurement, settings, seed)
      .filter(({ repeat }) => repeat < repeats)
      .flatMap((step) => runTrial(measurement, step, experiment.data));
  if (!done.has(key)) done.set(key, measure());
  const rows = done.get(key);
  /** NaN, which no comparison accepts, if no row has these values. */
  const mean = (column, values = {}) => {
    const chosen = rows.filter((row) =>
      Object.keys(values).every((name) => row[name] === values[name]),
    );
    return chosen.reduce((sum, row) => sum + row[column], 0) / chosen.length;
  };
  const caption = () => figure.caption(rows, settings).replace(/\s+/g, " ");
  return { rows, settings, mean, measure, caption };
}
