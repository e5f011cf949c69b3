import { least, nice } from "d3-array";
import { counted } from "../../../platform/words";
import { type Chart, meanOf, where } from "../charts/chart";
import { panels } from "../charts/lines";
import { dollars, priceTick } from "../charts/numbers";
import { sentences } from "../charts/wording";
import { figure } from "../experiment";
import { HELD_OUT, REAL_FEATURES, SWEEPS, type Swept, sweeps } from "./measure";
import { modelSeries, NOTICEABLE } from "./models";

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
    // The panels share a scale, so that they can be compared by eye.
    const errors = [40_000, 100_000, ...rows.flatMap(({ neighbors, line }) => [neighbors, line])];
    const domain = nice(Math.min(...errors), Math.max(...errors), 5);
    const chart = (swept: Swept): Chart => {
      const ticks = SWEEPS[swept];
      return {
        x: { label: LABELS[swept], scale: "log", domain: [ticks[0], ticks.at(-1)], ticks },
        y: { label: "Mean error", domain, format: priceTick, exact: dollars },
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
    const lead = (swept: Swept, value: number): number =>
      error("line", swept, value) - error("neighbors", swept, value);
    const best = least(SWEEPS.k, (value) => error("neighbors", "k", value)) ?? k;
    const [fewest, most] = [SWEEPS.houses[0], Math.max(...SWEEPS.features)];
    const [neighborHarm, lineHarm] = (["neighbors", "line"] as const).map(
      (model) => error(model, "features", most) - error(model, "features", REAL_FEATURES.length),
    );
    const here = lead("k", k);
    return sentences(
      `Features are added in order: floor area, longitude, latitude, bedrooms, bathrooms, and after
        ${REAL_FEATURES.length} only noise. With ${counted(features, "feature")}, ${houses} houses and
        k = ${k}, the neighbours miss the prices of ${HELD_OUT} other houses by ${both("k", k)} for
        the line, on average.`,
      Math.abs(here) <= NOTICEABLE
        ? "That is about level."
        : `The ${here > 0 ? "neighbours win" : "line wins"}.`,
      k >= houses && `A k of ${houses} or more just averages all ${houses} houses.`,
      best < houses
        ? `The best k tried is ${best}.`
        : "No k tried beats the mean of all the houses.",
      houses !== fewest && `With only ${fewest} houses the errors are ${both("houses", fewest)}.`,
      features !== most && `With ${most} features the errors are ${both("features", most)}.`,
      lead("features", most) < -NOTICEABLE &&
        neighborHarm > Math.max(lineHarm, 0) + NOTICEABLE &&
        "Features that are only noise spread the houses thin, and the line copes with that better.",
      lead("features", most) > NOTICEABLE &&
        lineHarm > NOTICEABLE &&
        `The line suffers from the added features: it has ${most + 1} numbers to fit to only ${houses} houses.`,
    );
  },
});
