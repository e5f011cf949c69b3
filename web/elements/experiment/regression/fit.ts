import { html, nothing } from "lit";
import { type Chart, meanOf, where } from "../charts/chart";
import type { Frame } from "../charts/frame";
import { legend, paintLines, plot } from "../charts/lines";
import { dollars, priceTick, whole } from "../charts/numbers";
import type { Group, Painter } from "../charts/painted";
import { sentences } from "../charts/wording";
import { figure } from "../experiment";
import type { RowsOf } from "../measuring/measurement";
import { isInGap, readGap } from "./gap";
import { listenForGap } from "./gap-drag";
import { gapFields } from "./gap-fields";
import { type FitRow, fit, LARGEST_AREA, type RegressionSettings } from "./measure";
import { modelSeries, NOTICEABLE } from "./models";

type Rows = RowsOf<typeof fit>;
type Part<Name, R> = Extract<R, { part: Name }>;

function part<Name extends FitRow["part"], R extends FitRow>(
  rows: readonly R[],
  name: Name,
): Part<Name, R>[] {
  return rows.filter((row): row is Part<Name, R> => row.part === name);
}

function drawHouses(
  layer: Group,
  houses: Part<"house", FitRow>[],
  gap: string,
  frame: Frame,
): void {
  const { x, y, top, bottom } = frame;
  const ends = readGap(gap)?.map(x);
  if (ends) {
    const [from, to] = ends;
    const shading = layer.append("g").attr("class", "gap");
    shading
      .append("path")
      .attr("class", "shading")
      .attr("d", `M${from} ${top}H${to}V${bottom}H${from}z`);
    shading
      .append("path")
      .attr("class", "edges")
      .attr("d", `M${from} ${top}V${bottom}M${to} ${top}V${bottom}`);
    shading
      .append("text")
      .attr("class", "axis-label")
      .attr("text-anchor", "middle")
      .attr("x", (from + to) / 2)
      .attr("y", top + 16)
      .text(to - from > 70 ? "← the gap →" : "");
  }
  layer
    .append("g")
    .selectAll("circle")
    .data(houses.filter(({ sqft }) => sqft <= LARGEST_AREA))
    .join("circle")
    .attr("class", ({ sqft }) => (isInGap(gap, sqft) ? "house cut" : "house"))
    .attr("r", 2.2)
    .attr("cx", ({ sqft }) => x(sqft))
    .attr("cy", ({ price }) => y(price));
}

/** The houses of one repeat are drawn, so the lines are those of that repeat too. */
function drawn(rows: Rows): { houses: Part<"house", FitRow>[]; curves: Part<"curve", FitRow>[] } {
  const first = where(rows, { repeat: 1 });
  return { houses: part(first, "house"), curves: part(first, "curve") };
}

function howPriced(rows: Rows, { k, gap }: RegressionSettings): string {
  const { houses, curves } = drawn(rows);
  const left = houses.filter(({ sqft }) => !isInGap(gap, sqft)).length;
  const shown = `The chart shows one random draw of ${houses.length} houses.`;
  if (curves.length === 0) return `${shown} The gap leaves too few of them to learn from.`;
  return k < left
    ? `${shown} The neighbours’ price is the mean of the ${k === 1 ? "one house" : `${k} houses`} nearest in size.`
    : `${shown} With k = ${k} and only ${left} to learn from, every price is the mean of them all.`;
}

/** A draw is scored only if it keeps enough houses to learn from, and has some to test in the gap. */
function howWell(rows: Rows, gap: string): string {
  const scores = part(rows, "error");
  const draws = where(scores, { gap: "cut" }).length;
  if (draws === 0) return "No draw has both houses to learn from and houses to test in this gap.";
  const over = draws === 1 ? "In the one draw scored" : `On average over ${draws} draws`;
  const [neighbors, line] = (["neighbors", "line"] as const).map((model) => {
    const [before, after] = (["filled", "cut"] as const).map((state) =>
      meanOf(scores, model, { gap: state }),
    );
    return { after, harm: after - before, words: `from ${dollars(before)} to ${dollars(after)}` };
  });
  if (gap === "none") {
    return `${over}, the neighbours miss the price of an unseen house by ${dollars(neighbors.after)},
      and the straight line by ${dollars(line.after)}.`;
  }
  const hurtsMore = (one: typeof line, other: typeof line): boolean =>
    one.harm > Math.max(other.harm, 0) + NOTICEABLE;
  return sentences(
    `${over}, cutting out the houses in the gap takes the neighbours’ error there ${neighbors.words},
      and the straight line’s ${line.words}.`,
    hurtsMore(neighbors, line)
      ? "The gap hurts the neighbours more: they can only borrow prices from outside it, while a line carries a trend across."
      : hurtsMore(line, neighbors)
        ? "This gap hurts the line more: the trend of the houses left is a poor guide to those in the gap."
        : "This gap does not clearly hurt one more than the other.",
  );
}

export const fitFigure = figure({
  name: "fit",
  title: "Price from floor area alone",
  wide: true,
  drawsOneRepeat: true,
  measurement: fit,
  draw(rows, _settings, actions) {
    const { gap } = actions.current;
    const { houses, curves } = drawn(rows);
    const series = modelSeries(curves, (row) => row.sqft).map((model) => ({
      ...model,
      plain: true,
    }));
    const chart: Chart = {
      x: { label: "Floor area, sq ft", domain: [0, LARGEST_AREA], format: whole },
      y: { label: "Price", domain: [0, 900_000], format: priceTick, exact: dollars },
      series,
    };
    const painter: Painter = (surface) =>
      paintLines(chart, surface, (frame) => {
        drawHouses(surface.fresh, houses, gap, frame);
        if (!actions.offers("gap")) return void surface.lasting.selectChildren().remove();
        listenForGap(surface.lasting, frame, gap, (dragged) => actions.change({ gap: dragged }));
      });
    return html`${legend(series, false)} ${plot("Price against floor area", painter)}
      ${actions.offers("gap") ? gapFields(actions) : nothing}`;
  },
  caption: (rows, settings) => `${howPriced(rows, settings)} ${howWell(rows, settings.gap)}`,
});
