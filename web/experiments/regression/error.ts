import { least } from "d3-array";
import { type Chart, meanOf, where } from "../charts/chart";
import { panels } from "../charts/lines";
import { counted, dollars } from "../charts/numbers";
import { figure } from "../experiment";
import { HELD_OUT, REAL_FEATURES, SWEEPS, type Swept, sweeps } from "./measure";
import { modelSeries, priceTick } from "./models";

const LABELS: Record<Swept, string> = {
  k: "Neighbours, k",
  houses: "Houses known, N",
  features: "Features, d",
};

export const errorFigure = figure({
  name: "error",
  title: "The error on houses that neither model has seen",
  wide: true,
  measurement: sweeps,
  draw(rows, settings) {
    const chart = (swept: Swept): Chart => {
      const ticks = SWEEPS[swept];
      return {
        x: { label: LABELS[swept], scale: "log", domain: [ticks[0], ticks.at(-1)], ticks },
        y: { label: "Mean error", domain: [40_000, 100_000], format: priceTick, exact: dollars },
        marker: { x: settings[swept], label: "" },
        series: modelSeries(where(rows, { swept }), (row) => row[swept]),
      };
    };
    return panels((["k", "houses", "features"] as const).map(chart));
  },
  caption(rows, { k, houses, features }) {
    const error = (model: "neighbors" | "line", swept: Swept, value: number): number =>
      meanOf(rows, model, { swept, [swept]: value });
    const both = (swept: Swept, value: number): string =>
      `${dollars(error("neighbors", swept, value))} against ${dollars(error("line", swept, value))}`;
    const best = least(SWEEPS.k, (value) => error("neighbors", "k", value));
    const [fewest, most] = [SWEEPS.houses[0], Math.max(...SWEEPS.features)];
    return `Features are added in order: floor area, longitude, latitude, bedrooms, bathrooms, and
      after ${REAL_FEATURES.length} only noise. With ${counted(features, "feature")}, ${houses} houses
      and k = ${k}, the neighbours miss the prices of ${HELD_OUT} other houses by
      ${both("k", k)} for the line, on average. The best k here is ${best}. With only ${fewest}
      houses it is ${both("houses", fewest)}, and with ${most} features ${both("features", most)}.
      Neighbours need the space to be well covered; a line needs only a few numbers.`;
  },
});
