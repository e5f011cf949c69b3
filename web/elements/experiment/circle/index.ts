import { cross, greatest } from "d3-array";
import { generate } from "puffin-trees";
import type { SceneInput } from "../../../scene";
import { caseScene } from "../charts/case";
import { meanOf, summarise, where } from "../charts/chart";
import { lineChart } from "../charts/lines";
import { amount, percent, whole } from "../charts/numbers";
import { sentences } from "../charts/wording";
import { axisChoice, menu, slider } from "../choices";
import { type Experiment, figure, type LabFigure } from "../experiment";
import { doublings } from "../measuring/sample";
import { costMaps } from "./cost-map";
import {
  byReach,
  CENTRE,
  type CircleSettings,
  circleMap,
  evenMap,
  LAYOUTS,
  type Layout,
  layoutPoints,
  queryAround,
  RULES,
  type Rule,
  treeOptions,
} from "./measure";
import { styles } from "./styles";

const HEADINGS = { median: "Cut at the median", midpoint: "Cut at the middle" };

function sceneOf(
  settings: CircleSettings,
  { layout, rule, seed }: { layout: Layout; rule: Rule; seed: number },
  query: number[],
): SceneInput {
  const index = { kind: "kd", ...treeOptions(settings, rule) } as const;
  return caseScene(layoutPoints(layout, settings.points, seed), query, index);
}

function mapFigure(layout: Layout, title: string): LabFigure<CircleSettings> {
  return figure({
    name: layout,
    title,
    measurement: layout === "even" ? evenMap : circleMap,
    draw(rows, settings, { open }) {
      const seed = rows[0]?.seed ?? 0;
      const { points } = generate(layoutPoints(layout, rows.length ? settings.points : 0, seed));
      const maps = RULES.map((rule) => ({
        heading: HEADINGS[rule],
        points,
        costs: where(rows, { rule }),
        most: settings.points,
        scene: (query: number[]) => sceneOf(settings, { layout, rule, seed }, query),
      }));
      return costMaps(maps, open);
    },
    caption(rows, { points }) {
      const [median, midpoint] = RULES.map((rule) =>
        layout === "even"
          ? meanOf(rows, "distances", { rule })
          : meanOf(rows, "distances", { rule, x: CENTRE, y: CENTRE }),
      );
      if (layout === "even") {
        const worst = greatest(rows, (row) => row.distances)?.distances ?? 0;
        return `Among ${whole(points)} evenly spread points, a query computes ${amount(median)}
          distances on average with median cuts and ${amount(midpoint)} with cuts at the middle.
          No place on either map costs more than ${worst}.`;
      }
      const costly = Math.min(median, midpoint) > points / 2;
      return `From the centre, every point is equally far${costly ? ", so little can be pruned" : ""}.
        A query there looks at ${percent(median / points)} of the points with median cuts and
        ${percent(midpoint / points)} with cuts at the middle. Over the whole square, the average is
        ${percent(meanOf(rows, "distances") / points)}.`;
    },
  });
}

const rules = figure({
  name: "rules",
  title: "From the centre out to the ring",
  measurement: byReach,
  draw: (rows, settings, { open }) =>
    lineChart(
      {
        x: { label: "Query’s distance from the centre (the ring is at 1)", domain: [0, 1] },
        y: {
          label: "Distances per query",
          scale: "log",
          domain: [1, settings.points * 1.3],
          exact: amount,
        },
        series: cross(LAYOUTS.toReversed(), RULES).map(([layout, rule]) => ({
          label: `${layout}, ${rule === "median" ? rule : "middle"}`,
          color: layout === "circle" ? "index-kd" : "muted",
          dashed: rule === "midpoint",
          points: summarise(
            where(rows, { layout, rule }),
            (row) => row.reach,
            (row) => row.distances,
            (row) => sceneOf(settings, row, queryAround(row.reach, row.example)),
          ),
        })),
      },
      open,
    ),
  caption(rows, { points }) {
    const cost = (reach: number, layout: Layout = "circle", rule: Rule = "median"): number =>
      meanOf(rows, "distances", { layout, rule, reach });
    const middle = cost(0, "circle", "midpoint");
    return sentences(
      `With median cuts, a query computes ${amount(cost(0))} distances at the circle’s centre,
        ${amount(cost(0.5))} half way out, and ${amount(cost(1))} on the ring, where even data costs
        ${amount(cost(1, "even"))}.`,
      cost(0) > 2 * cost(0, "even") &&
        cost(1) <= cost(1, "even") &&
        "So the circle is bad for queries inside it, and no trouble for those on it.",
      `Cuts at the middle compute ${amount(middle)} at the centre.`,
      Math.min(cost(0), middle) > points / 2 && "Neither split rule escapes.",
    );
  },
});

export const experiment: Experiment<CircleSettings> = {
  settings: {
    points: menu("Points", [256, 1024, 4096], 1024),
    leaf: slider("Leaf size", doublings(2, 32), 4),
    axis: axisChoice,
  },
  styles,
  figures: [mapFigure("even", "Even data"), mapFigure("circle", "Points on a circle"), rules],
};
