import { range } from "d3-array";
import { type Chart, INDEXES, meanOf, summarise, where } from "../charts/chart";
import { panels } from "../charts/lines";
import { amount, percent } from "../charts/numbers";
import { clearlyBelow, sentences } from "../charts/wording";
import { figure } from "../experiment";
import { CELL_DEPTH, CELL_LAYOUTS, cells, DIMENSIONS, TREE_KINDS } from "./measure";

type Layout = (typeof CELL_LAYOUTS)[number];

export const cellsFigure = figure({
  name: "cells",
  title: "How fast the cells shrink",
  wide: true,
  measurement: cells,
  draw(rows, { intrinsic }) {
    const headings: Record<Layout, string> = {
      line: "Along a diagonal line",
      sheet: `Intrinsic dimension ${intrinsic}`,
      even: `Filling all ${DIMENSIONS} dimensions`,
    };
    const chart = (layout: Layout): Chart => ({
      heading: headings[layout],
      x: { label: "Depth", domain: [0, CELL_DEPTH], ticks: range(CELL_DEPTH + 1) },
      y: { label: "Cell size, against the root’s", domain: [0, 1], format: percent },
      series: TREE_KINDS.map((index) => ({
        ...INDEXES[index],
        points: summarise(
          where(rows, { layout, index }),
          (row) => row.depth,
          (row) => row.size,
        ),
      })),
    });
    return panels(CELL_LAYOUTS.map(chart));
  },
  caption(rows, { intrinsic }) {
    const levels = (layout: Layout): number[] =>
      TREE_KINDS.map(
        (index) =>
          -CELL_DEPTH / Math.log2(meanOf(rows, "size", { layout, index, depth: CELL_DEPTH })),
      );
    const both = (layout: Layout): string => levels(layout).map(amount).join(" and ");
    const [line, sheet, even] = CELL_LAYOUTS.map(levels);
    const paced = TREE_KINDS.every(
      (_, tree) =>
        clearlyBelow(line[tree], even[tree]) &&
        !clearlyBelow(sheet[tree], line[tree]) &&
        !clearlyBelow(even[tree], sheet[tree]),
    );
    const rpLeads = [line, sheet, even].some(([kd, rp]) => clearlyBelow(rp, kd));
    return sentences(
      `A cell’s size is the mean distance between two of its points. All three sets lie in
        ${DIMENSIONS} dimensions. To halve it, the k-d tree and the RP tree need on average
        ${both("line")} levels along the line, ${both("sheet")} at intrinsic dimension ${intrinsic},
        and ${both("even")} when the points fill the space.`,
      Math.max(...line, ...sheet, ...even) > CELL_DEPTH &&
        `A number above ${CELL_DEPTH} carries on the pace of the ${CELL_DEPTH} levels that were measured.`,
      paced && "In both trees, the data’s own dimension sets the pace.",
      !rpLeads && "On these sets, random cuts have no clear lead over cuts along the axes.",
    );
  },
});
