import type { Data, SearchMoment } from "../../../indexes/moment";
import { planeOf } from "../../../indexes/plane";
import { PRUNED, VISITED } from "../../../indexes/recording";
import type { Tree } from "../../../indexes/tree/tree";
import { type ColorName, classColor } from "../../../platform/look/palette";
import type { Mark } from "../../../platform/picture";
import { classesOf, FLIES, nameOf, type Plot, type TaskFigure } from "../model/figure";
import { settingsOf } from "../model/trees";
import { about, counted } from "../model/words";

export function arePuffins(plot: Plot): boolean {
  return plot.labels !== undefined && classesOf(plot)[0] === FLIES;
}

export function paletteOf(plot: Plot): ColorName[] {
  return arePuffins(plot)
    ? ["flies", "grounded"]
    : classesOf(plot).map((_, place) => classColor(place));
}

export function rowsMarked({ marks = [] }: TaskFigure, state: Mark["state"]): number[] {
  return marks.flatMap((mark) => ("row" in mark && mark.state === state ? mark.row : []));
}

function dataOf(plot: Plot): Data {
  const { points, noun, axes, labels } = plot;
  const [palette, classes, dimensions] = [paletteOf(plot), classesOf(plot), points[0].length];
  return {
    dimensions,
    plane: planeOf(dimensions),
    plural: `${noun}s`,
    arePuffins: arePuffins(plot),
    counted: (count) => counted(count, noun),
    nameOf: (row) => nameOf(plot, row),
    labelOf: (row) => nameOf(plot, row),
    colorOf: (row) => labels && palette[classes.indexOf(labels[row])],
    valueAt: (row, axis) => points[row][axis],
    feature: (axis) => axes.labels[axis],
    coordinate: (_, value) => about(value),
  };
}

/** A figure as the explorer's diagrams take it. It has no step in hand, which would be the answer. */
export function momentOf(figure: TaskFigure & { plot: Plot; tree: Tree }): SearchMoment<Tree> {
  const { plot, tree, examined = [] } = figure;
  const states = new Uint8Array(tree.length);
  for (const [node, state] of figure.states ?? [])
    states[node] = state === "pruned" ? PRUNED : VISITED;
  const best = rowsMarked(figure, "neighbor").map((id) => ({ id, distance: Number.NaN }));
  const kind = tree.pointPerNode ? "point-kd" : tree.geometry === "ball" ? "ball" : "kd";
  return {
    kind: "search",
    settings: settingsOf({ kind }),
    data: dataOf(plot),
    ...{ part: tree, partNumber: 0, partCount: 1 },
    ...{ recording: null, step: null, position: 0, isFinished: false },
    ...{ isAsking: false, waiting: [] },
    progress: { states: [states], examined, best, radius: Infinity, reach: Infinity },
  };
}
