import { range } from "d3-array";
import { kindOf } from "../../../indexes";
import {
  backdropOf,
  cutOf,
  type Drawing,
  keyOf,
  circle as roundBall,
  shapeOf,
} from "../../../indexes/tree/cells";
import { homeOf, rowsBelow, type Tree } from "../../../indexes/tree/tree";
import * as View from "../../../platform/picture";
import { classesOf, type Mark, nameOf, type Plot, type TaskFigure } from "../model/figure";
import { isPinpoint, regionWord } from "../model/trees";
import { about, capital, counted } from "../model/words";
import { arePuffins, momentOf, paletteOf, rowsMarked } from "./moment";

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
  const { plot, tree, built, marks = [], shaded = [] } = figure;
  const lens = { sight, ball: roundBall };
  const drawing = tree && { ...lens, tree };
  const moment = tree && momentOf({ ...figure, tree });
  const cells = moment ? kindOf(moment.settings).diagram.shapes(moment, lens, []).cells : [];
  // Puffins would hide the edges of their own boxes, which a search is all about.
  const isAmongBoxes = figure.query && tree && tree.geometry !== "cell" && arePuffins(plot);
  return {
    title: describe(figure),
    axes: plot.axes,
    cloud: { ...cloudOf(figure), ...(isAmongBoxes && { palette: [], puffins: false }) },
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

/** A question may name any node, so none is folded away. */
const UNFOLDED = { leaves: Infinity, levels: Infinity };

/** Nodes that hold no point of their own go by the numbers that the questions use. */
function numbered(tree: Tree, node: number, { title }: View.TreeNode): Partial<View.TreeNode> {
  const name = `${regionWord({ tree })} ${node + 1}`;
  return { label: name, shortLabel: `#${node + 1}`, title: `${capital(name)}. ${title}` };
}

export function treePicture(figure: TaskFigure & { plot: Plot; tree: Tree }): View.TreePicture {
  const { tree, built, slots = [], marks = [] } = figure;
  const homes = (state: View.Mark["state"]): number[] =>
    rowsMarked(figure, state).map((row) => homeOf(tree, row));
  const litCells = marks.flatMap((mark) =>
    "cell" in mark && mark.role === "lit" ? mark.cell : [],
  );
  const moment = momentOf(figure);
  const whole = kindOf(moment.settings).diagram.structure(
    moment,
    UNFOLDED,
    [...homes("lit"), ...litCells],
    -1,
  );
  const nodes = whole.nodes.flatMap((drawn): View.TreeNode[] => {
    const node = whole.nodeOf.get(drawn.key) ?? -1;
    if (built && !built.includes(node)) return [];
    // The explorer fades what a search has not reached, but here the next answer is among those.
    const state = drawn.state === "unseen" ? undefined : drawn.state;
    return [
      {
        ...drawn,
        ...(!tree.pointPerNode && numbered(tree, node, drawn)),
        state: homes("wrong").includes(node) ? "wrong" : state,
        current: node === figure.current,
      },
    ];
  });
  for (const { key, parent, side } of slots) {
    const title = `An empty place on the ${side}`;
    nodes.push({ key, parent: keyOf(tree, parent), side, glyph: "slot", title });
  }
  return {
    title: "The tree. The arrow keys move between nodes.",
    nodes,
    note: nodes.length ? "" : "The tree will grow here",
  };
}
