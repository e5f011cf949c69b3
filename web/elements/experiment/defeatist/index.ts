import { axisChoice, slider } from "../choices";
import type { Experiment } from "../experiment";
import { cellsFigure } from "./cells";
import { failureFigure } from "./failure";
import { forestFigure } from "./forest";
import { lineFigure } from "./line";
import { type DefeatistSettings, SWEEPS } from "./measure";

export const experiment: Experiment<DefeatistSettings> = {
  settings: {
    leaf: slider("Leaf size", SWEEPS.leaf, 64),
    k: slider("Neighbours, k", SWEEPS.k, 1),
    intrinsic: slider("Intrinsic dimension", SWEEPS.intrinsic, 4),
    axis: axisChoice,
  },
  figures: [failureFigure, cellsFigure, lineFigure, forestFigure],
};
