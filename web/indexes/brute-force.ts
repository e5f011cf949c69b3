import { BruteForce } from "puffin-trees";
import { capitalised } from "../platform/words";
import type { Diagram, EditAccount, Kind } from "./kind";
import { measured } from "./sentences";
import { treeDiagram } from "./tree/diagram";
import { snapshotTrees } from "./tree/snapshot";
import type { Tree } from "./tree/tree";

/** The library describes the list as a tree of one leaf. */
const oneLeaf = treeDiagram();

const diagram: Diagram<Tree> = {
  ...oneLeaf,
  hasCells: false,
  caution: undefined,
  // A box round all the points would say that there was a cell.
  shapes: () => ({ cells: [], overlays: [] }),
  structure(moment, ...rest) {
    const picture = oneLeaf.structure(moment, ...rest);
    const nodes = picture.nodes.map((node) => {
      const label = `A list of ${moment.data.counted(node.count ?? 0)}`;
      return { ...node, label, title: label };
    });
    return { ...picture, nodes, note: nodes.length > 0 ? "Brute force has no tree" : picture.note };
  },
};

const edit: EditAccount<Tree> = {
  tell({ step, data, part }) {
    const all = data.counted(part.size[0] ?? 0);
    if (!step) return `The list holds ${all}.`;
    if (!("id" in step)) return `Brute force builds nothing: it keeps the ${all} in a list.`;
    const news = step.kind === "add" ? "joins" : step.kind === "find" ? "is in" : "leaves";
    return `${capitalised(data.nameOf(step.id))} ${news} the list.`;
  },
  pseudoCode({ recording: { kind } }) {
    if (kind === "add") return [["add the point to the list", "add"]];
    if (kind === "remove")
      return [
        ["find the point", "find"],
        ["take it out of the list", "drop"],
      ];
    return [["keep the points in one list", "leaf"]];
  },
};

export const bruteForce: Kind<Tree> = {
  title: "Brute force",
  library: BruteForce,
  buildOptions: () => ({}),
  queryOptions: () => ({}),
  isExact: () => true,
  snapshot: (index, viewpoint) =>
    snapshotTrees(index, viewpoint, { geometry: "extent", pointPerNode: false }),
  fields: () => [],
  phrases: () => [],
  diagram,
  search: {
    tell: (moment, step) =>
      step.kind === "examine"
        ? ["examine", measured(moment, step)]
        : [
            "start",
            `Brute force has one list, of all ${moment.data.counted(moment.part.size[0])}.`,
          ],
    pseudoCode: () => [
      ["for each point:", "start"],
      ["  measure it; keep the k best", "examine"],
    ],
    source: {
      path: "brute_force/brute_force_search.hpp",
      lines: { start: ["observer.visit("], examine: ["scanLeaf("] },
    },
  },
  edit,
};
