import { range } from "d3-array";
import { backdropOf, cutOf, type Drawing, keyOf, shapeOf } from "../../../indexes/tree/cells";
import { homeOf, isLeaf, rowsAt, rowsBelow, type Tree } from "../../../indexes/tree/tree";
import { type ColorName, classColor } from "../../../platform/look/palette";
import * as View from "../../../platform/picture";
import { classesOf, FLIES, type Mark, nameOf, type Plot, type TaskFigure } from "../model/figure";
import { isPinpoint, regionWord } from "../model/trees";
import { about, capital, counted } from "../model/words";

function arePuffins(plot: Plot): boolean {
  return plot.labels !== undefined && classesOf(plot)[0] === FLIES;
}

export function paletteOf(plot: Plot): ColorName[] {
  return arePuffins(plot)
    ? ["flies", "grounded"]
    : classesOf(plot).map((_, place) => classColor(place));
}

function cloudOf({ plot, absent = [], marks = [] }: TaskFigure & { plot: Plot }): View.Cloud {
  const classes = classesOf(plot);
  const notes = new Map(marks.flatMap((mark) => ("note" in mark ? [[mark.row, mark.note]] : [])));
  return {
    x: plot.points.map(([x], row) => (absent.includes(row) ? Number.NaN : x)),
    y: plot.points.map(([, y]) => y),
    tone:
      plot.labels?.map((label) => classes.indexOf(label)) ?? plot.points.map(() => View.NO_TONE),
    palette: paletteOf(plot),
    puffins: arePuffins(plot),
    name: (row) => [plot.names?.[row], notes.get(row)].filter(Boolean).join(" ") || undefined,
  };
}

function shapesOf(mark: Mark, drawing?: Drawing): View.Overlay[] {
  if ("shape" in mark) return [mark];
  if (drawing && "cell" in mark) return [{ shape: shapeOf(drawing, mark.cell), role: mark.role }];
  if (drawing && "cut" in mark)
    return [{ shape: { kind: "line", corners: cutOf(drawing, mark.cut) }, role: mark.role }];
  return [];
}

/** The rows that stand in for the marked boxes that have no size, and so no outline. */
export function pinpointsOf({ tree, marks = [] }: TaskFigure): number[] {
  return marks.flatMap((mark) =>
    tree && "cell" in mark && isPinpoint(tree, mark.cell) ? rowsBelow(tree, mark.cell)[0] : [],
  );
}

/** The picture in words, for those who cannot see it. */
function describe({ plot, absent = [], query }: TaskFigure & { plot: Plot }): string {
  const place = (point: number[]): string => `${about(point[0])}, ${about(point[1])}`;
  const rows = range(plot.points.length).filter((row) => !absent.includes(row));
  const each = rows.map(
    (row) =>
      `${nameOf(plot, row)} at ${place(plot.points[row])}${plot.labels ? `, ${plot.labels[row]}` : ""}`,
  );
  const crowd = rows.length > 20 ? counted(rows.length, plot.noun) : each.join("; ");
  return `${capital(plot.axes.labels.join(" and "))}. ${query ? `The query is at ${place(query)}. ` : ""}${crowd}`;
}

export function spacePicture(
  figure: TaskFigure & { plot: Plot },
  sight: View.Sight,
): View.SpacePicture {
  const { plot, tree, built, marks = [], states = new Map(), shaded = [] } = figure;
  const drawing = tree && { tree, sight };
  // A visited cell is shaded only at the bottom, or the root's would cover everything.
  const cells = [...states].flatMap(([node, state]): View.Cell[] =>
    drawing && (state === "pruned" || (!tree.pointPerNode && isLeaf(tree, node)))
      ? [{ shape: shapeOf(drawing, node), state }]
      : [],
  );
  return {
    title: describe(figure),
    axes: plot.axes,
    cloud: cloudOf(figure),
    regions: figure.regions,
    backdrop: drawing && backdropOf(drawing, built && ((node) => built.includes(node))),
    cells: [...cells, ...shaded.map((shape): View.Cell => ({ shape, state: "visited" }))],
    examined: figure.examined,
    marks: [
      ...marks.filter((mark) => "row" in mark),
      ...pinpointsOf(figure).map((row): View.Mark => ({ row, state: "selected" })),
    ],
    overlays: marks.flatMap((mark) => shapesOf(mark, drawing)),
  };
}

function lookOf(
  plot: Plot,
  tree: Tree,
  node: number,
): Omit<View.TreeNode, "key" | "parent" | "side"> {
  const axis = tree.axis[node] >= 0 ? tree.axis[node] : undefined;
  const cuts =
    axis === undefined
      ? ""
      : `, which cuts ${plot.axes.labels[axis] ?? "a third feature"} at ${about(tree.cut[node])}`;
  if (tree.pointPerNode) {
    const [row] = rowsAt(tree, node);
    const color = paletteOf(plot)[classesOf(plot).indexOf(plot.labels?.[row] ?? "")];
    const label = nameOf(plot, row);
    return {
      glyph: arePuffins(plot) ? "puffin" : "point",
      color,
      axis,
      label,
      title: capital(label) + cuts,
    };
  }
  const name = `${regionWord({ tree })} ${node + 1}`;
  const count = tree.size[node];
  // In a larger tree there is room for the number alone.
  const label = tree.length <= 17 ? name : `#${node + 1}`;
  return isLeaf(tree, node)
    ? {
        glyph: "leaf",
        count,
        label,
        title: `${capital(name)}, a leaf of ${counted(count, plot.noun)}`,
      }
    : { glyph: "cut", axis, label, title: capital(name) + cuts };
}

export function treePicture(figure: TaskFigure & { plot: Plot; tree: Tree }): View.TreePicture {
  const { plot, tree, built = range(tree.length), slots = [], marks = [] } = figure;
  const homes = (wanted: View.Mark["state"]): number[] =>
    marks.flatMap((mark) =>
      "row" in mark && mark.state === wanted ? [homeOf(tree, mark.row)] : [],
    );
  const lit = [
    ...homes("lit"),
    ...marks.flatMap((mark) => ("cell" in mark && mark.role === "lit" ? [mark.cell] : [])),
  ];
  const [neighbors, mistaken] = [homes("neighbor"), homes("wrong")];
  const nodes = built
    .toSorted((a, b) => a - b)
    .map((node): View.TreeNode => {
      const parent = tree.parent[node];
      return {
        key: keyOf(tree, node),
        parent: parent < 0 ? null : keyOf(tree, parent),
        side: tree.left[parent] === node ? "left" : "right",
        ...lookOf(plot, tree, node),
        state: mistaken.includes(node) ? "wrong" : figure.states?.get(node),
        current: node === figure.current,
        lit: lit.includes(node),
        neighbor: neighbors.includes(node),
      };
    });
  for (const { key, parent, side } of slots) {
    nodes.push({
      key,
      parent: keyOf(tree, parent),
      side,
      glyph: "slot",
      title: `An empty place on the ${side}`,
    });
  }
  return {
    title: "The tree. The arrow keys move between nodes.",
    nodes,
    note: nodes.length ? "" : "The tree will grow here",
  };
}
