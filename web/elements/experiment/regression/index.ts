import { houses } from "../../../data/sets/houses";
import { slider } from "../choices";
import type { Experiment } from "../experiment";
import { errorFigure } from "./error";
import { fitFigure } from "./fit";
import { FIRST_GAP, GAP_PATTERN, readGap } from "./gap";
import { LARGEST_AREA, type RegressionSettings, SWEEPS } from "./measure";
import { styles } from "./styles";

export const experiment: Experiment<RegressionSettings> = {
  settings: {
    k: slider("Neighbours, k", SWEEPS.k, 10),
    houses: slider("Houses known, N", SWEEPS.houses, 400),
    features: slider("Features, d", SWEEPS.features, 3),
    gap: {
      kind: "text",
      initial: FIRST_GAP,
      accepts: (gap) => GAP_PATTERN.test(gap) && (readGap(gap)?.[1] ?? 0) <= LARGEST_AREA,
      expected: `"none", or a range of floor areas up to ${LARGEST_AREA} such as 1500-3300`,
    },
  },
  data: houses.table,
  credit: houses.credit,
  styles,
  figures: [fitFigure, errorFigure],
};
