import type { Line } from "../kind";
import type { EditMoment } from "../moment";
import type { Tree } from "./tree";

function build(tree: Tree, split: string): Line[] {
  return [
    ["build(points):", "rebuild"],
    [`  if ${tree.pointPerNode ? "there is only one" : "they fit in a leaf"}: make a leaf`, "leaf"],
    [`  ${split}`, "split"],
    ["  build(the left points); build(the right points)"],
  ];
}

const GO_DOWN: Line = ["  go down to the point’s side of each node", "descend"];

function insert(tree: Tree): Line[] {
  if (tree.pointPerNode) {
    return [
      ["insert(point):"],
      GO_DOWN,
      ["  make a node in the free place; its depth picks its axis", "add"],
    ];
  }
  return [
    ["insert(point):"],
    GO_DOWN,
    ["  add it to the leaf", "add"],
    ["  if the leaf is too full, or a node is lopsided:", "rebuild"],
    ["    build that part afresh", "split", "leaf"],
  ];
}

function remove(tree: Tree): Line[] {
  const start: Line[] = [["remove(point):"], GO_DOWN, ["  find it", "find"]];
  if (tree.pointPerNode) {
    return [
      ...start,
      [
        "  until the gap is at a leaf: fill it with the least point below, along its axis",
        "replace",
      ],
      ["  drop that leaf", "drop"],
    ];
  }
  return [
    ...start,
    ["  take it out of its leaf", "drop"],
    ["  if a node is left sparse or lopsided:", "rebuild"],
    ["    build that part afresh", "split", "leaf"],
  ];
}

/** `split` is the line that parts a node's points. */
export function editCode(
  { recording: { kind, steps }, part }: EditMoment<Tree>,
  split: string,
): Line[] {
  if (kind === "remove") return remove(part);
  return kind === "add" || steps[0]?.kind === "add" ? insert(part) : build(part, split);
}
