import { KdTree } from "puffin-trees";
import { wordField } from "./fields";
import type { Kind } from "./kind";
import { nearestSpot, treeDiagram } from "./tree/diagram";
import { treeEdits } from "./tree/edit-account";
import { downAndBackUp } from "./tree/search-account";
import {
  leafField,
  leafPhrase,
  leafSizeFor,
  shortcutFields,
  shortcuts,
  takesNoShortcut,
} from "./tree/settings";
import { snapshotTrees } from "./tree/snapshot";
import type { Tree } from "./tree/tree";
import { cutPlace, sideOfCut } from "./tree/wording";

export const kdTree: Kind<Tree> = {
  title: "k-d tree",
  library: KdTree,
  buildOptions: (settings, rows) => ({
    leafSize: leafSizeFor(settings, rows),
    splitAxis: settings.splitAxis,
    splitValue: settings.splitValue,
  }),
  queryOptions: shortcuts,
  isExact: takesNoShortcut,
  snapshot: (index, viewpoint) =>
    snapshotTrees(index, viewpoint, { geometry: "box", pointPerNode: false }),
  fields: (settings, rows) => [
    wordField(settings, "splitAxis", "split", "Cut across", {
      widest: "The widest axis",
      cycle: "Axes in turn",
    }),
    wordField(settings, "splitValue", "split", "Cut at", {
      median: "The median",
      midpoint: "The midpoint",
    }),
    leafField(settings, rows),
    ...shortcutFields(settings),
  ],
  phrases: (settings) => [
    leafPhrase(settings),
    settings.splitAxis === "cycle" ? "axes in turn" : "the widest axis",
    `cut at the ${settings.splitValue}`,
  ],
  diagram: {
    ...treeDiagram(),
    boundEnd: ({ part }, lens, { node }, query) =>
      nearestSpot({ ...lens, tree: part }, node, query),
  },
  search: downAndBackUp("box", sideOfCut),
  edit: treeEdits({
    sideReason: sideOfCut,
    sentence(moment, node, these) {
      const rule =
        moment.settings.splitValue === "median" ? "their median" : "the middle of their range";
      return `Cut these ${these} at ${rule}, ${cutPlace(moment, node)}`;
    },
    pseudoCode: ({ splitAxis, splitValue }) =>
      `cut the ${splitAxis === "widest" ? "widest" : "next"} axis at the ${splitValue === "median" ? "median" : "middle of the range"}`,
  }),
};
