import assert from "node:assert/strict";
import { mark } from "../../../../web/elements/exercise/model/marking";
import { coded } from "../learner";

/** What a learner writes who follows the hints, in ways that the solutions do not. */
const PROGRAMS = {
  "code-brute-force": `function nearest(points, [x, y]) {
    const squares = points.map(([u, v]) => (u - x) ** 2 + (v - y) ** 2);
    return squares.indexOf(Math.min(...squares));
  }`,
  "code-distance-to-box": `function distanceToBox(query, min, max) {
    const gap = (i) => query[i] - Math.min(max[i], Math.max(min[i], query[i]));
    return Math.sqrt(gap(0) ** 2 + gap(1) ** 2);
  }`,
  "code-prune-test": `function canPrune(query, min, max, radius) {
    const gap = (i) => Math.max(min[i] - query[i], 0, query[i] - max[i]);
    return Math.sqrt(gap(0) ** 2 + gap(1) ** 2) > radius;
  }`,
  "code-cosine": `function cosineDistance(a, b) {
    const dot = (u, v) => u.reduce((sum, x, i) => sum + x * v[i], 0);
    return 1 - dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  }`,
  "code-search": `function nearest(root, query) {
    let [best, limit] = [null, Infinity];
    for (const waiting = [[root, 0]]; waiting.length > 0; ) {
      const [node, bound] = waiting.pop();
      if (!node || bound >= limit) continue;
      const square = (query[0] - node.point[0]) ** 2 + (query[1] - node.point[1]) ** 2;
      if (square < limit) [best, limit] = [node.point, square];
      const gap = query[node.axis] - node.point[node.axis];
      waiting.push([gap < 0 ? node.right : node.left, gap * gap], [gap < 0 ? node.left : node.right, 0]);
    }
    return best;
  }`,
};

/** Slips in the search, and the fault that must be named. Without one, none may be. */
const SLIPS: [string | RegExp, string, RegExp?][] = [
  ["gap < 0", "gap > 0", /sides swapped/],
  ["best = nearest(near", "nearest(near", /drops what a recursive call returns/],
  ["best = nearest(far", "nearest(far", /drops what a recursive call returns/],
  ["query[axis] - point[axis]", "query[0] - point[0]", /one axis at every node/],
  ["nearest(far, query, best)", "nearest(far, query)", /not pass the best so far down/],
  ["Math.abs(gap)", "gap", /gap that can be negative/],
  ["Math.abs(gap)", "gap * gap", /both squared/],
  ["Math.abs(gap) <=", "Math.abs(gap) >", /wrong way round/],
  ["Math.abs(gap)", "3 * Math.abs(gap)"],
  ["< distance(query, best)) best = point", "> distance(query, best)) best = point"],
];

export function write(name, task, turn) {
  assert(mark(task, coded(task, PROGRAMS[name])).passed);
  if (name !== "code-search") return;
  const [from, to, fault] = SLIPS[turn % SLIPS.length];
  const answer = coded(task, task.solution.replace(from, to));
  const { feedback, failing } = mark(task, answer);
  if (fault) assert.match(feedback.text, fault);
  else assert.doesNotMatch(feedback.text, /acts just like/);
  const { plot, marks } = task.cases[failing].figure;
  const { row } = marks.find(({ state }) => state === "neighbor");
  const { value, reads } = answer.outputs[failing];
  if (String(value) !== String(plot.points[row]))
    assert.equal(feedback.text.includes("never looked at"), !reads.includes(row));
}
