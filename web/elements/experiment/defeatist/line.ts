import { caseScene } from "../charts/case";
import { type Axis, INDEXES, meanOf, type Series, summarise, where } from "../charts/chart";
import { panels } from "../charts/lines";
import { amount, percent, short } from "../charts/numbers";
import { sentences } from "../charts/wording";
import { figure } from "../experiment";
import { besideLine, LINE_LEAF, linePoints, OFFSETS, POINTS, queriesBesideLine } from "./measure";
import { sceneIndex } from "./trees";

const FARTHEST = Math.max(...OFFSETS);

const CASES = [
  { ...INDEXES.kd, layout: "line", index: "kd" },
  { ...INDEXES.rp, layout: "line", index: "rp" },
  { label: "k-d tree on even data", color: "muted", dashed: true, layout: "even", index: "kd" },
] as const;

export const lineFigure = figure({
  name: "line",
  title: "A diagonal line, with queries on it and off it",
  wide: true,
  measurement: besideLine,
  draw(rows, { axis }, { open }) {
    const series = (column: "distances" | "failed"): Series[] =>
      CASES.map(({ layout, index, ...look }) => ({
        ...look,
        points: summarise(
          where(rows, { layout, index }),
          (row) => row.offset,
          (row) => row[column],
          ({ offset, seed, example }) =>
            caseScene(
              { ...linePoints(2, seed), shape: layout },
              queriesBesideLine(offset, seed)[example],
              {
                ...sceneIndex(index, { leaf: LINE_LEAF, axis }, seed),
                budget: POINTS,
                defeatist: column === "failed",
              },
            ),
        ),
      }));
    const x: Axis = {
      label: "Query’s distance from the line",
      scale: "sqrt",
      domain: [0, FARTHEST],
      ticks: [0, 0.01, 0.05, 0.1, 0.2],
      format: short,
    };
    return panels(
      [
        {
          heading: "Exact search",
          x,
          y: { label: "Distances per query", scale: "log", domain: [5, undefined], exact: amount },
          series: series("distances"),
        },
        {
          heading: "Defeatist search",
          x,
          y: { label: "Searches that fail", domain: [0, 1], format: percent },
          series: series("failed"),
        },
      ],
      open,
    );
  },
  caption(rows) {
    const at = (column: "distances" | "failed", index: "kd" | "rp", offset: number): number =>
      meanOf(rows, column, { layout: "line", index, offset });
    const even = meanOf(rows, "distances", { layout: "even", offset: 0 });
    const [on, off] = [0, FARTHEST].map((offset) => at("distances", "kd", offset));
    return sentences(
      `A diagonal line is often said to be bad for a k-d tree. A query on the line computes
        ${amount(on)} distances, against ${amount(even)} on even data.`,
      on <= even && off > 2 * even && "The cost comes only with queries off it.",
      `At ${FARTHEST} away, an exact search computes ${amount(off)} distances in the k-d tree and
        ${amount(at("distances", "rp", FARTHEST))} in the RP tree, and their defeatist searches fail
        ${percent(at("failed", "kd", FARTHEST))} and ${percent(at("failed", "rp", FARTHEST))} of the time.`,
    );
  },
});
