import { readSettings } from "../../../web/experiments/lab/request";
import { loadExperiment } from "../../../web/experiments/load";
import { runTrial, stepsOf } from "../../../web/experiments/measuring/measurement";

/** Runs a figure's measurement as the page does. */
export async function measured(name, figureName, written = null, { seed = 1, repeats = 2 } = {}) {
  const experiment = await loadExperiment(name);
  const settings = readSettings(experiment, written);
  const figure = experiment.figures.find((each) => each.name === figureName);
  const rows = stepsOf(figure.measurement, settings, seed)
    .filter(({ repeat }) => repeat < repeats)
    .flatMap((step) => runTrial(figure.measurement, step, experiment.data));
  const mean = (column, values = {}) => {
    const chosen = rows.filter((row) =>
      Object.keys(values).every((key) => row[key] === values[key]),
    );
    if (chosen.length === 0) throw new Error(`No row has ${JSON.stringify(values)}.`);
    return chosen.reduce((sum, row) => sum + row[column], 0) / chosen.length;
  };
  return { rows, mean, caption: () => figure.caption(rows, settings).replace(/\s+/g, " ") };
}
