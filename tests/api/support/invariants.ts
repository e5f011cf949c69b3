// What must be true of each kind of tree, as far as `structure()` shows it.

import assert from "node:assert/strict";
import { BallTree, BruteForce, KdTree, PointKdTree, RpForest } from "puffin-trees";
import { ascending, range } from "./indexes";
import { chord, chordTolerance, rank, straightLine, unitVector, usesUnitVectors } from "./scan";

const slice = (numbers, row, width) => Array.from(numbers.subarray(row * width, (row + 1) * width));

/** The ids in and below each row, having checked the links between the rows. */
function gatherIds(tree) {
  const below = range(tree.length, (row) =>
    Array.from(tree.ids.subarray(tree.offsets[row], tree.offsets[row + 1])),
  );
  for (let row = tree.length - 1; row >= 0; row--) {
    for (const child of [tree.left[row], tree.right[row]].filter((child) => child >= 0)) {
      assert.ok(child > row, "parents come first");
      assert.equal(tree.parent[child], row);
      assert.equal(tree.depth[child], tree.depth[row] + 1);
      below[row] = below[row].concat(below[child]);
    }
    assert.equal(tree.size[row], below[row].length, "a node's size counts its points");
  }
  assert.equal(new Set(tree.node).size, tree.length, "nodes have distinct names");
  return below;
}

function checkBox({ tree, row, inside, space }, isTight) {
  const min = slice(tree.boxMin, row, space.dimensions);
  const max = slice(tree.boxMax, row, space.dimensions);
  for (let axis = 0; axis < space.dimensions && inside.length > 0; axis++) {
    const values = inside.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    assert.ok(min[axis] <= least && most <= max[axis], "a box holds its points");
    if (isTight) assert.ok(min[axis] === least && max[axis] === most, "a box is tight");
  }
}

function checkCut({ tree, row, left, right }, tiesGoRight) {
  const [axis, cut] = [tree.axis[row], tree.cut[row]];
  for (const point of left) assert.ok(tiesGoRight ? point[axis] < cut : point[axis] <= cut, "left");
  for (const point of right) assert.ok(point[axis] >= cut, "right");
}

function checkKdNode(node) {
  if (usesUnitVectors(node.space.metric)) return;
  checkBox(node, true);
  checkCut(node, false);
}

function checkPointNode(node) {
  const { tree, row, own, space } = node;
  assert.equal(own.length, 1);
  assert.equal(tree.axis[row], tree.depth[row] % tree.searchDimensions);
  if (usesUnitVectors(space.metric)) return;
  assert.ok(tree.cut[row] === own[0][tree.axis[row]], "a node cuts at its own point");
  checkBox(node, false);
  checkCut(node, true);
}

function checkBall({ tree, row, inside, space }) {
  const { metric, precision } = space;
  const center = slice(tree.center, row, tree.searchDimensions);
  if (usesUnitVectors(metric)) {
    const reach = chord(tree.radius[row], metric) + chordTolerance(precision);
    for (const point of inside) assert.ok(straightLine(center, unitVector(point, metric)) <= reach);
  } else {
    for (const { distance } of rank(inside, center, space)) {
      assert.ok(distance <= tree.radius[row], "a ball holds its points");
    }
  }
}

function checkProjection({ tree, row, left, right, space }) {
  const direction = slice(tree.direction, row, tree.searchDimensions);
  const beyondCut = (given) => {
    const point = usesUnitVectors(space.metric) ? unitVector(given, space.metric) : given;
    const terms = point.map((value, axis) => value * direction[axis]);
    const rounding = 1e-5 * terms.reduce((sum, term) => sum + Math.abs(term), 1e-9);
    return (terms.reduce((sum, term) => sum + term) - tree.cut[row]) / rounding;
  };
  for (const point of left) assert.ok(beyondCut(point) <= 1, "left of the projection's cut");
  for (const point of right) assert.ok(beyondCut(point) >= -1, "right of the projection's cut");
}

const NODE_CHECKS = new Map([
  [KdTree, checkKdNode],
  [PointKdTree, checkPointNode],
  [BallTree, checkBall],
  [RpForest, checkProjection],
  [BruteForce, ({ tree }) => assert.equal(tree.length, 1)],
]);

/** `points` maps ids to points; `space` is the build's options and the precision. */
export function checkInvariants(index, points, space) {
  const pointsOf = (ids = []) => Array.from(ids, (id) => points.get(id));
  for (let which = 0; which < (index.trees ?? 1); which++) {
    const tree = index.structure({ tree: which });
    const below = gatherIds(tree);
    assert.deepEqual(
      ascending(below[0] ?? []),
      ascending(points.keys()),
      "each point is stored once",
    );
    if (points.size === 0) assert.equal(tree.length, 0);
    for (let row = 0; row < tree.length; row++) {
      const own = pointsOf(tree.ids.subarray(tree.offsets[row], tree.offsets[row + 1]));
      const [left, right] = [pointsOf(below[tree.left[row]]), pointsOf(below[tree.right[row]])];
      if (space.leafSize !== undefined) assert.ok(own.length <= space.leafSize, "a leaf's size");
      const inside = pointsOf(below[row]);
      NODE_CHECKS.get(index.constructor)({ tree, row, own, inside, left, right, space });
    }
  }
}
