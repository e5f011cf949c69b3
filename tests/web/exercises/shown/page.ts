// What a learner can read off the page, worked out with nothing of the product's.

export const away = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
export const same = (a, b) => a === b || Math.abs(a - b) < 1e-9;
export const total = (values) => values.reduce((sum, value) => sum + value, 0);
export const numberOf = (text) => Number(text.replaceAll(",", "").replace("−", "-"));

/** A pattern in which # is a number and @ a name. */
export const pattern = (text, flags = "") =>
  new RegExp(
    text
      .replaceAll("#", String.raw`(−?\d+(?:,\d{3})*(?:\.\d+)?)`)
      .replaceAll("@", String.raw`(\([^)]*\)|(?:[Bb]ox|[Bb]all|article) \w+|[^\s,.]+?)`),
    flags,
  );

export const partsOf = (match) =>
  match.slice(1).map((part) => (/^−?\d[\d,.]*$/.test(part) ? numberOf(part) : part));

const patterns = new Map();

export function read(text, wanted) {
  if (!patterns.has(wanted)) patterns.set(wanted, pattern(wanted));
  const match = text.match(patterns.get(wanted));
  return match ? partsOf(match) : [];
}

/** Whether a number is this value, written to three figures or two decimals. */
export const isAbout = (written, value) =>
  Math.abs(written - value) <= Math.max(0.0101, 0.005 * Math.abs(value));

/** All the items that tie for the least. */
export function leastOf(items, measure) {
  const least = Math.min(...items.map(measure));
  return items.filter((item) => same(measure(item), least));
}

export const rowNamed = ({ plot }, name) =>
  plot.names.findIndex((known) => known.toLowerCase() === String(name).toLowerCase());
export const rowsIn = (tree, node) => [
  ...tree.rows.slice(tree.offsets[node], tree.offsets[node + 1]),
];
export const rowsUnder = (tree, node) =>
  node < 0
    ? []
    : [
        ...rowsIn(tree, node),
        ...rowsUnder(tree, tree.left[node]),
        ...rowsUnder(tree, tree.right[node]),
      ];
export const ringed = ({ marks = [] }, state) =>
  marks.filter((mark) => mark.state === state).map(({ row }) => row);
export const circleOf = ({ marks = [] }, role) =>
  marks.find((mark) => mark.role === role && mark.shape?.kind === "ellipse")?.shape.radii[0];

export const ranked = (points, query, measure = away) =>
  [...points.keys()].sort((a, b) => measure(points[a], query) - measure(points[b], query));

export const toBox = (query, min, max) =>
  Math.hypot(...query.map((x, axis) => Math.max(min[axis] - x, 0, x - max[axis])));

export const cosine = (a, b) =>
  1 - total(a.map((x, at) => x * b[at])) / (Math.hypot(...a) * Math.hypot(...b));

/** The distance to a node's ball, box or cell, or to its cut where the brief says so. */
export function boundOf({ tree, query }, node, brief) {
  const [a, b, c, d] = tree.bounds.slice(4 * node, 4 * node + 4);
  if (tree.geometry === "ball") return away(query, [a, b]) - c;
  if (tree.geometry === "box") return toBox(query, [a, b], [c, d]);
  const [min, max] = [-Infinity, Infinity].map((end) => [end, end]);
  for (let at = node; at > 0; at = tree.parent[at]) {
    const parent = tree.parent[at];
    const [axis, cut] = [tree.axis[parent], tree.cut[parent]];
    if (tree.left[parent] === at) max[axis] = Math.min(max[axis], cut);
    else min[axis] = Math.max(min[axis], cut);
    if (brief.includes("measures to the cut")) break;
  }
  return toBox(query, min, max);
}

export const alphaOf = (brief) => read(brief, "alpha = #")[0] ?? 1;

/** Every way that the search in the brief can go: the nodes in turn, and the rows measured. */
export function searches(figure, brief) {
  const { tree, query, plot } = figure;
  const k = read(brief, "# (?:nearest )?neighbours")[0] ?? 1;
  const isLate = brief.includes("on the way back up");
  const measure = (way, node) => ({
    turns: [...way.turns, node],
    rows: [...way.rows, ...rowsIn(tree, node)],
  });
  const visit = (way, node) => {
    if (node < 0) return [way];
    const gaps = way.rows.map((row) => away(plot.points[row], query)).sort((a, b) => a - b);
    const reach = (gaps[k - 1] ?? Infinity) / alphaOf(brief);
    const bound = boundOf(figure, node, brief);
    if (bound > reach && !same(bound, reach)) return [way];
    const sides = [tree.left[node], tree.right[node]];
    const gap = query[tree.axis[node]] - tree.cut[node];
    const firsts =
      Math.max(...sides) < 0
        ? [0]
        : leastOf([0, 1], (side) =>
            tree.pointPerNode || way.rows.length === 0
              ? [gap, -gap][side]
              : boundOf(figure, sides[side], brief),
          );
    const ways = firsts.flatMap((first) =>
      visit(isLate ? way : measure(way, node), sides[first]).flatMap((next) =>
        visit(isLate ? measure(next, node) : next, sides[1 - first]),
      ),
    );
    return same(bound, reach) ? [way, ...ways] : ways;
  };
  return visit({ turns: [], rows: [] }, 0);
}

/** The levels of the tree that these points make, arriving in order. */
export function levelsAfter(points, goesLeft = (value, cut) => value < cut, depth = 0) {
  if (points.length === 0) return 0;
  const [root, ...rest] = points;
  const isLeft = (point) => goesLeft(point[depth % 2], root[depth % 2]);
  const sides = [rest.filter(isLeft), rest.filter((point) => !isLeft(point))];
  return 1 + Math.max(...sides.map((side) => levelsAfter(side, goesLeft, depth + 1)));
}

/** The points, parents first, of the tree that cuts at upper medians. */
export function medianOrder(points, axis = 0) {
  if (points.length === 0) return [];
  const cut = points.map((point) => point[axis]).sort((a, b) => a - b)[points.length >> 1];
  const at = points.findIndex((point) => point[axis] === cut);
  const sides = [true, false].map((isLeft) =>
    points.toSpliced(at, 1).filter((point) => point[axis] < cut === isLeft),
  );
  return [points[at], ...sides.flatMap((side) => medianOrder(side, 1 - axis))];
}

/** The classes with the most votes among these rows. */
export function winnersAmong({ labels }, rows, weigh = (_) => 1) {
  const votes = (label) => total(rows.filter((row) => labels[row] === label).map(weigh));
  return leastOf([...new Set(labels)], (label) => -votes(label));
}

/** Every set of rows that could be called the k nearest. */
export function nearestSets(points, query, k, rows = [...points.keys()]) {
  if (k === 0) return [[]];
  const tied = leastOf(rows, (row) => away(points[row], query));
  // Tied rows are taken in rising order, so that each set comes once.
  const picks = tied.length <= k ? [tied[0]] : tied.slice(0, tied.length - k + 1);
  return picks.flatMap((pick) => {
    const rest = rows.filter((row) => !tied.includes(row) || row > pick);
    return nearestSets(points, query, k - 1, rest).map((set) => [pick, ...set]);
  });
}
