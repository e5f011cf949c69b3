import {
  alphaOf,
  away,
  boundOf,
  circleOf,
  cosine,
  leastOf,
  levelsAfter,
  medianOrder,
  nearestSets,
  ranked,
  read,
  ringed,
  rowsUnder,
  same,
  searches,
  toBox,
  total,
  winnersAmong,
} from "./page";

// A learner who does what the brief and the hints say. Each rule is given the words, the figure,
// the choices and the replies so far, and returns every reply that is right.

const keys = ({ choices }, wanted) => choices.filter(wanted).map(({ key }) => key);
const labelled = (page, ...labels) =>
  keys(page, ({ label }) => labels.some((wanted) => wanted.toLowerCase() === label.toLowerCase()));
const saying = (words) => (page) => keys(page, ({ label }) => label.includes(words));
const leastPoints = (page, measure, rows = [...page.figure.plot.points.keys()]) => {
  const least = leastOf(rows, (row) => measure(page.figure.plot.points[row], row));
  return least.map((row) => keys(page, ({ point }) => point === row)[0]);
};
const unpicked = ({ figure, said }) =>
  [...figure.plot.points.keys()].filter((row) => !said.includes(String(row)));
const axisNamed = ({ figure }, name) => figure.plot.axes.labels.indexOf(name);
const byAxes = (page, axes) =>
  axes.flatMap((axis) => saying(`By ${page.figure.plot.axes.labels[axis]}`)(page));
const outlined = ({ marks }) => marks.find((mark) => "cell" in mark).cell;
const levels = (page, ...counts) => labelled(page, ...counts.map((count) => `${count} levels`));
const present = ({ plot, absent = [] }) => plot.points.filter((_, row) => !absent.includes(row));
const toOneDecimal = (value) => Number(value.toFixed(1));

function decide(page, bound, reach) {
  if (same(bound, reach)) return labelled(page, "prune", "visit");
  return labelled(page, bound > reach ? "prune" : "visit");
}

function nearestWith(page, weights) {
  const scaled = (point) => point.map((value, axis) => value * weights[axis]);
  return leastPoints(page, (point) => away(scaled(point), scaled(page.figure.query)));
}

function deviation(values) {
  const mean = total(values) / values.length;
  return Math.sqrt(total(values.map((value) => (value - mean) ** 2)) / values.length);
}

/** The depth at which a point comes to rest among the nodes that are drawn. */
function restingDepth({ tree, built }, point) {
  let depth = 0;
  for (let node = 0; node >= 0 && (built?.includes(node) ?? true); depth++)
    node = point[tree.axis[node]] < tree.cut[node] ? tree.left[node] : tree.right[node];
  return depth;
}

export const RULES: [string, (page, ...parts) => (string | number)[]][] = [
  [
    "is nearest to the query\\?$(?<!who is nearest to the query\\?)|^Who is the next nearest",
    (page) => leastPoints(page, (point) => away(point, page.figure.query), unpicked(page)),
  ],
  [
    "^Each neighbour has one vote",
    (page) => labelled(page, ...winnersAmong(page.figure.plot, page.said.map(Number))),
  ],
  [
    "^What does k = # predict",
    (page, k) => {
      const { plot, query } = page.figure;
      const sets = nearestSets(plot.points, query, k);
      return labelled(page, ...sets.flatMap((rows) => winnersAmong(plot, rows)));
    },
  ],
  [
    "^Still k = #, but each vote",
    (page, k) => {
      const { plot, query } = page.figure;
      const weigh = (row) => away(plot.points[row], query) ** -2;
      return labelled(page, ...winnersAmong(plot, ranked(plot.points, query).slice(0, k), weigh));
    },
  ],
  ["mass in grams|in kilograms", (page) => nearestWith(page, [1, 1])],
  [
    "its own standard deviation",
    (page) =>
      nearestWith(
        page,
        [0, 1].map((axis) => 1 / deviation(page.figure.plot.points.map((at) => at[axis]))),
      ),
  ],
  [
    "nearest in size\\?",
    (page) =>
      leastPoints(page, ([size]) => Math.abs(size - read(page.brief, "# m²")[0]), unpicked(page)),
  ],
  [
    "They sold for #, # and # thousand",
    (_, ...prices) => {
      const mean = Math.round(total(prices) / 3);
      return [mean, 1000 * mean];
    },
  ],
  [
    "a say of 1 ÷ its distance",
    (page) => {
      const [size, mean] = page.figure.query;
      const sales = ringed(page.figure, "neighbor").map((row) => page.figure.plot.points[row]);
      const pull = total(sales.map(([other, price]) => (price - mean) / Math.abs(other - size)));
      return labelled(page, pull > 0 ? "up" : "down");
    },
  ],
  [
    "\\(#, #\\) has reached .*, whose cut is at #",
    (page, x, y, cut) => {
      const value = [x, y][page.figure.tree.axis[page.figure.current]];
      return labelled(
        page,
        ...(value === cut ? ["left", "right"] : [value < cut ? "left" : "right"]),
      );
    },
  ],
  [
    "becomes a node",
    (page) => {
      const point = page.figure.plot.points[ringed(page.figure, "selected")[0]];
      return byAxes(page, [restingDepth(page.figure, point) % 2]);
    },
  ],
  [
    "^Which way is the outlined",
    (page) => {
      const { tree } = page.figure;
      const node = outlined(page.figure);
      const [left, bottom, right, top] = tree.bounds.slice(4 * node, 4 * node + 4);
      const wide = [0, 1].filter(
        (axis) => tree.pointPerNode || [right - left, top - bottom][axis] > 0,
      );
      return byAxes(page, wide.length === 2 ? [tree.depth[node] % 2] : wide.length ? wide : [0, 1]);
    },
  ],
  [
    "^Cut these # by (.*)\\. Who is the median",
    (page, count, feature) => {
      const value = (row) => page.figure.plot.points[row][axisNamed(page, feature)];
      const values = page.figure.examined.map(value).sort((a, b) => a - b);
      // With an even count there is a median only if the question says which.
      const median = values[(count - (page.prompt.includes("take the higher") ? 0 : 1)) / 2];
      return keys(page, ({ point }) => value(point) === median);
    },
  ],
  ["runs from # to #\\. At what", (_, low, high) => [(low + high) / 2]],
  [
    "a node that cuts by (.*)\\. Who fills",
    (page, feature) => {
      const { tree, current } = page.figure;
      const side = tree.right[current] < 0 ? tree.left[current] : tree.right[current];
      return leastPoints(page, (point) => point[axisNamed(page, feature)], rowsUnder(tree, side));
    },
  ],
  [
    "^The radius is #\\. Next is",
    (page) => {
      const { figure, brief } = page;
      const circle = circleOf(figure, alphaOf(brief) > 1 ? "reach" : "radius");
      return decide(page, boundOf(figure, outlined(figure), brief), circle);
    },
  ],
  [
    "is # away\\. Beyond what distance|# away\\. The others are hidden",
    ({ brief }, ...parts) => [Number((parts.find(Boolean) / alphaOf(brief)).toFixed(2))],
  ],
  [
    "^Whose distance|^Which box is entered",
    (page) => {
      const ways = searches(page.figure, page.brief).filter(({ turns }) =>
        page.said.every((key, at) => String(turns[at]) === key),
      );
      const next = ways.map(({ turns }) => turns[page.said.length]);
      return keys(page, ({ node }) => next.includes(node));
    },
  ],
  [
    "^To how many points",
    ({ figure, brief }) => [
      ...new Set<number>(searches(figure, brief).map(({ rows }) => rows.length)),
    ],
  ],
  [
    "What is the radius\\?",
    (page) => leastOf(page.choices, ({ label }) => -read(label, "^#")[0]).map(({ key }) => key),
  ],
  [
    "^We hold @ \\(#\\), @ \\(#\\) and @ \\(#\\)\\. Next comes @, at #",
    (page, ...parts) => {
      const worst = leastOf([0, 2, 4, 6], (at) => -parts[at + 1]);
      return labelled(page, ...worst.map((at) => (at === 6 ? "nobody" : parts[at])));
    },
  ],
  ["is # from the query, and its rim is #", (_, centre, rim) => [centre - rim]],
  ["^The best so far is # away\\. Prune", (page, radius) => decide(page, page.said.at(-1), radius)],
  [
    "one of these spots",
    (page) => {
      const { x, y } = page.figure.marks[0].shape;
      const inBox = page.choices.filter(({ at }) => toBox(at, [x[0], y[0]], [x[1], y[1]]) === 0);
      return leastOf(inBox, ({ at }) => away(at, page.figure.query)).map(({ key }) => key);
    },
  ],
  [
    "from \\(#, #\\) to \\(#, #\\), and the query is at \\(#, #\\)",
    (_, a, b, c, d, x, y) => [toOneDecimal(toBox([x, y], [a, b], [c, d]))],
  ],
  [
    "in the order of their numbers",
    (page) =>
      levels(
        page,
        levelsAfter(present(page.figure)),
        levelsAfter(present(page.figure), (a, b) => a <= b),
      ),
  ],
  [
    "the tree is rebalanced",
    (page) => {
      const points = present(page.figure);
      return levels(
        page,
        levelsAfter(medianOrder(points)),
        Math.floor(Math.log2(points.length)) + 1,
      );
    },
  ],
  [
    "ringed latecomers",
    (page) => {
      const { plot, tree } = page.figure;
      const rows = [...rowsUnder(tree, 0), ...ringed(page.figure, "selected")];
      return levels(page, levelsAfter(rows.map((row) => plot.points[row])));
    },
  ],
  ["nearest by Euclidean", (page) => nearestWith(page, [1, 1])],
  ["nearest by cosine", (page) => leastPoints(page, (point) => cosine(point, page.figure.query))],
  // These ask for what the lessons teach, and the figure holds nothing to work it out from.
  ["What must be done to it", saying("Nothing")],
  ["How many will the search for", saying("More")],
  ["How many axes", (page) => labelled(page, String(page.figure.plot.axes.labels.length + 1))],
  ["as far as the promise goes", saying("Any number")],
  ["how far is the answer on average", saying("About 1.05")],
  ["How many with # times the points", saying("Much the same")],
  ["^Back to # points", saying("Nearly all")],
  ["with four times the points", saying("Four times")],
];

/** Every right reply to a question, from what is on the page. */
export function repliesTo(page) {
  for (const [wanted, rule] of RULES) {
    const parts = read(page.prompt, `(?:${wanted})()`);
    if (parts.length > 0) return rule(page, ...parts.slice(0, -1));
  }
  throw new Error(`No rule answers "${page.prompt}"`);
}
