import { defineWorker } from "../../../platform/runtime/define-worker";
import { costs } from "../all-neighbors/measure";
import { byAlpha } from "../alpha/measure";
import { searches, similar } from "../articles/measure";
import { byReach, circleMap, evenMap } from "../circle/measure";
import { byNoise, byWeight, contrast } from "../curse/measure";
import { besideLine, cells, failures, forests } from "../defeatist/measure";
import { byExamples, nearest } from "../digits/measure";
import { byDimension } from "../dimension/measure";
import {
  type Measured,
  type Measurement,
  type Row,
  runTrial,
  type Step,
} from "../measuring/measurement";
import { fit, sweeps } from "../regression/measure";
import { growth } from "../size/measure";

export const measurements: Measurement[] = [
  growth,
  byDimension,
  ...[evenMap, circleMap, byReach],
  costs,
  byAlpha,
  ...[failures, cells, besideLine, forests],
  ...[contrast, byNoise, byWeight],
  ...[fit, sweeps],
  ...[similar, searches],
  ...[nearest, byExamples],
];

export default defineWorker({
  run(name: string, step: Step, data: unknown): Measured<Row>[] {
    const [measurement] = measurements.filter((known) => known.name === name);
    return runTrial(measurement, step, data);
  },
});
