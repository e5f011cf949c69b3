import assert from "node:assert/strict";
import {
  alphaOf,
  away,
  boundOf,
  circleOf,
  cosine,
  isAbout,
  nearestSets,
  partsOf,
  pattern,
  ranked,
  read,
  ringed,
  rowNamed,
  rowsUnder,
  same,
  total,
} from "./page";

// Each comparison and each sum that the exercises print, and what must be so for it to be true.

const pointOf = ({ figure }, name) => figure.plot.points[rowNamed(figure, name)];
const gapTo = (page, name) => away(pointOf(page, name), page.figure.query);
const gaps = ({ figure: { plot, query } }) => plot.points.map((point) => away(point, query));
const axisOf = ({ figure }, feature) => figure.plot.axes.labels.indexOf(feature);
const holds = (relation, a, b) =>
  ({
    "is below": a < b,
    "is above": a > b,
    equals: a === b,
    within: a < b,
    beyond: a > b,
    "nearer than": a < b,
    "farther than": a > b,
    "just as far as": a === b,
    longer: a > b,
    shorter: a < b,
    "just as long": a === b,
    low: a < b,
    high: a > b,
    "at least": a >= b,
    "at most": a <= b,
  })[relation];

/** The nodes that go by a name: several, where a teacher's points are on one spot. */
function nodesNamed({ figure: { tree, plot } }, name) {
  if (!tree.pointPerNode) return [Number(name.split(" ")[1]) - 1];
  const nodes = Array.from({ length: tree.length }, (_, node) => node);
  return nodes.filter((node) => plot.names[tree.rows[tree.offsets[node]]] === name);
}

function medianCut({ figure, prompt }) {
  const axis = axisOf({ figure }, read(prompt, "by (.*)\\. Who")[0]);
  return {
    axis,
    values: figure.examined.map((row) => figure.plot.points[row][axis]).sort((a, b) => a - b),
  };
}

const reachOf = ({ figure, brief }) => circleOf(figure, "radius") / alphaOf(brief);
const cornersOf = ({ figure: { tree, current } }) => {
  const [left, bottom, right, top] = tree.bounds.slice(4 * current, 4 * current + 4);
  return [left, right].flatMap((x) => [bottom, top].map((y) => [x, y]));
};

const CLAIMS: [string, (page, ...parts) => boolean][] = [
  ["# − # leaves #", (_, a, b, left) => same(a - b, left)],
  ["# ÷ # (?:is|=) #", (_, a, b, result) => Math.abs(a / b - result) <= 0.00501],
  ["√\\(#² \\+ #²\\) = #", (_, a, b, root) => isAbout(root, Math.hypot(a, b))],
  [
    "mean of #, # and # is (about )?#",
    (_, a, b, c, about, mean) => mean === (about ? Math.round((a + b + c) / 3) : (a + b + c) / 3),
  ],
  [
    "from # to #, and the middle of that is #",
    (_, low, high, middle) => same((low + high) / 2, middle),
  ],
  ["(?:[Ff]ewer than|At most) #", (_, count) => Number.isInteger(count)],
  [
    "^@ is # away, and nobody left is nearer",
    (page, name, gap) =>
      isAbout(gap, gapTo(page, name)) &&
      same(gapTo(page, name), gapTo(page, page.choice.label)) &&
      page.figure.plot.names[page.choice.point].toLowerCase() === name.toLowerCase(),
  ],
  [
    "^@ is # away\\. Someone whom you have not picked",
    (page, name, gap) =>
      isAbout(gap, gapTo(page, name)) &&
      gaps(page).some(
        (other, row) => other < gapTo(page, name) && !page.said.includes(String(row)),
      ),
  ],
  [
    "# for “([^”]*)”",
    ({ figure, prompt, said }, votes, label) => {
      const k = read(prompt, "k = #")[0];
      const sets = k
        ? nearestSets(figure.plot.points, figure.query, k)
        : [said?.map(Number) ?? ringed(figure, "neighbor")];
      return sets.some(
        (rows) => rows.filter((row) => figure.plot.labels[row] === label).length === votes,
      );
    },
  ],
  [
    "#% for “([^”]*)”",
    (page, share, label) => {
      const weigh = (rows) => total(rows.map((row) => gaps(page)[row] ** -2));
      const rows = ringed(page.figure, "neighbor");
      const own = rows.filter((row) => page.figure.plot.labels[row] === label);
      return Math.abs(share - (100 * weigh(own)) / weigh(rows)) < 0.051;
    },
  ],
  [
    "@ is nearest, and differs by # cm and # k?g",
    (page, name, ...by) =>
      by.every((gap, axis) =>
        same(gap, Math.abs(pointOf(page, name)[axis] - page.figure.query[axis])),
      ),
  ],
  [
    "House @ has # m², which is # from ours\\. It sold for #",
    (page, name, size, gap, price) =>
      String(pointOf(page, name)) === String([size, price]) &&
      gap === Math.abs(size - read(page.brief, "# m²")[0]),
  ],
  [
    "sold for #, now has the loude(?:st|r) voice, and pulls the estimate from # to #",
    (_, price, from, to) => (price - from) * (to - from) > 0,
  ],
  [
    ", #, (is below|is above|equals) the cut at #",
    (_, value, relation, cut) => holds(relation, value, cut),
  ],
  [
    "@ is too (low|high)",
    (page, name, relation) => {
      const { axis, values } = medianCut(page);
      return holds(relation, pointOf(page, name)[axis], values[values.length >> 1]);
    },
  ],
  [
    "A cut through @ leaves # on the low side and # on",
    (page, name, low, high) => {
      const { axis, values } = medianCut(page);
      return low === values.indexOf(pointOf(page, name)[axis]) && low + high + 1 === values.length;
    },
  ],
  [
    "parent was cut by (\\w+)",
    (page, feature) => {
      const { tree, slots } = page.figure;
      return tree.axis[slots[0].parent] === axisOf(page, feature);
    },
  ],
  [
    "With the cut through @, @ would be on its low side",
    (page, cut, other) => {
      const axis = page.figure.tree.axis[page.figure.current];
      return pointOf(page, other)[axis] < pointOf(page, cut)[axis];
    },
  ],
  [
    "(?:^|\\. )(?:The cut in front of )?@(?:'s cell)? is # away, (within|beyond) [^,]*, #(?:: skip its #)?",
    (page, name, bound, relation, reach, count) =>
      holds(relation, bound, reach) &&
      isAbout(reach, page.choices?.[0].key === "prune" ? reachOf(page) : reach) &&
      nodesNamed(page, name).some(
        (node) =>
          isAbout(bound, boundOf(page.figure, node, page.brief)) &&
          (!count || count === rowsUnder(page.figure.tree, node).length),
      ),
  ],
  [
    "is not next\\. A node above it has not had its turn",
    ({ figure: { tree }, choice, said }) => {
      const waits = (node) =>
        node >= 0 && (!said.includes(String(node)) || waits(tree.parent[node]));
      return waits(tree.parent[choice.node]);
    },
  ],
  ["radius is #\\. Next", (page, radius) => isAbout(radius, circleOf(page.figure, "radius"))],
  [
    "squared distance from the query to .* is #",
    ({ figure, brief }, squared) => isAbout(squared, boundOf(figure, figure.current, brief) ** 2),
  ],
  [
    "An exact search would go in",
    (page) =>
      page.choices[0].key !== "prune" ||
      boundOf(page.figure, page.figure.current, page.brief) <= circleOf(page.figure, "radius"),
  ],
  [
    "corners are all outside",
    (page) =>
      page.figure.tree.pointPerNode ||
      cornersOf(page).every((corner) => away(corner, page.figure.query) > reachOf(page)),
  ],
  [
    "@, at #, is (nearer than|farther than|just as far as) the worst of the three, @ at #",
    (page, name, gap, relation, worst, radius) =>
      holds(relation, gap, radius) &&
      isAbout(gap, gapTo(page, name)) &&
      isAbout(radius, gapTo(page, worst)),
  ],
  [
    "counts of # and # against your # and #\\. By these counts it is (longer|shorter|just as long)",
    (_, a, b, c, d, relation) => holds(relation, a + b, c + d),
  ],
  [
    "It is @, .* proportions are (the closest|not)",
    ({ figure }, name, verdict) =>
      (ranked(figure.plot.points, figure.query, cosine)[0] === rowNamed(figure, name)) ===
      (verdict !== "not"),
  ],
  ["prunes less: # measured, against #", (_, many, one) => many > one],
  [
    "Here # do(?:es)?, and the nearest, @, is # away",
    (page, count, name, gap) =>
      count ===
        gaps(page).filter((other) => other < circleOf(page.figure, "radius") - 1e-9).length &&
      same(gapTo(page, name), Math.min(...gaps(page))) &&
      isAbout(gap, gapTo(page, name)),
  ],
  [
    "dashed circle is (?:certainly|always) empty",
    (page) => Math.min(...gaps(page)) >= reachOf(page) - 1e-9,
  ],
  [
    "average # times the true distance, and #% are exactly right",
    (_, stretch, exact) => stretch < 1.3 && exact > 50,
  ],
  ["computes # of the #\\. .* nearly every box", (_, work, count) => work > 0.8 * count],
  [
    "computes #, which is # times as many",
    ({ figure }, work, times) => isAbout(times, work / figure.bars.rows[2].value),
  ],
  [
    "It has #\\. Rebalancing .* pile up",
    ({ figure }, levels) => levels > Math.max(...figure.tree.depth) + 2,
  ],
  [
    "is #%?, and must be (at least|at most) #",
    (_, value, relation, goal) => !holds(relation, value, goal),
  ],
  [
    "masses span # and wings #, so (mass|the wing|both)",
    (_, mass, wing, louder) =>
      louder === (mass > 4 * wing ? "mass" : wing > 4 * mass ? "the wing" : "both"),
  ],
  [
    "error in thousands is #, .* sold for #, and the sales beside the gap suggest #",
    (_, error, price, estimate) => error === Math.abs(price - estimate),
  ],
  ["per query is # and .* about # distances in all", (_, each, all) => all === 512 * each],
  [
    "answers @, # away, and misses @ at #",
    (page, found, far, missed, near) =>
      far > near &&
      isAbout(far, gapTo(page, found)) &&
      isAbout(near, Math.min(...gaps(page))) &&
      same(gapTo(page, missed), Math.min(...gaps(page))),
  ],
  [
    "answers @, # away, and nobody is nearer",
    (page, name) => same(gapTo(page, name), Math.min(...gaps(page))),
  ],
  [
    "answers @, .* (at least|less than) # times as far",
    (page, name, relation, times) =>
      gapTo(page, name) / Math.min(...gaps(page)) >= times === (relation === "at least"),
  ],
  [
    "circle reaches @ first, at #, but the diamond reaches @ first, at #",
    (page, crow, flown, taxi, driven) =>
      isAbout(flown, Math.min(...gaps(page))) &&
      gapTo(page, crow) < gapTo(page, taxi) &&
      isAbout(
        driven,
        total(pointOf(page, taxi).map((x, axis) => Math.abs(x - page.figure.query[axis]))),
      ),
  ],
  [
    "It measures # of #\\.",
    ({ figure }, count, all) =>
      count === figure.examined.length && all === figure.plot.points.length,
  ],
];

const PATTERNS = CLAIMS.map(([words]) => pattern(words, "g"));
const unused = new Set(CLAIMS.map(([words]) => words));

export function assertTrue(text, page) {
  for (const [at, [words, isSo]] of CLAIMS.entries()) {
    for (const match of text.matchAll(PATTERNS[at])) {
      unused.delete(words);
      assert(isSo(page, ...partsOf(match)), `"${match[0]}" is false, in "${text}"`);
    }
  }
}

/** A claim that no text has matched checks nothing: its words have changed. */
export const unusedClaims = () => [...unused];
