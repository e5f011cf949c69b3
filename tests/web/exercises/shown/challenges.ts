import assert from "node:assert/strict";
import { mark } from "../../../../web/elements/exercise/model/marking";
import { assertTrue } from "./claims";
import {
  alphaOf,
  away,
  cosine,
  leastOf,
  levelsAfter,
  nearestSets,
  read,
  rowsIn,
  same,
  searches,
  total,
  winnersAmong,
} from "./page";

const gapsFrom = (points, spot) => points.map((point) => away(point, spot));
const byStreets = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
const SEARCH = "Measure to the nearest spot.";

function ownLeaf({ tree }, spot) {
  const rows = [];
  for (let node = 0; node >= 0; ) {
    rows.push(...rowsIn(tree, node));
    node = spot[tree.axis[node]] < tree.cut[node] ? tree.left[node] : tree.right[node];
  }
  return rows;
}

/** How many times too far the best of these rows is. */
function stretch({ plot }, rows, spot) {
  const gaps = gapsFrom(plot.points, spot);
  return Math.min(...rows.map((row) => gaps[row])) / Math.min(...gaps);
}

const measured = (figure, query, brief) =>
  searches({ ...figure, query }, `${SEARCH} ${brief}`)[0].rows;

/** Whether a spot does what the brief asks. */
const GOALS = {
  "outvote-the-nearest": ({ plot }, spot, brief) => {
    const sets = [1, read(brief, "its # nearest")[0]].flatMap((k) =>
      nearestSets(plot.points, spot, k),
    );
    return new Set(sets.flatMap((rows) => winnersAmong(plot, rows))).size > 1;
  },
  "split-the-metrics": ({ plot }, spot) =>
    new Set(
      [away, byStreets].flatMap((metric) => leastOf(plot.points, (point) => metric(point, spot))),
    ).size > 1,
  "fool-the-defeatist": (figure, spot) => stretch(figure, ownLeaf(figure, spot), spot) > 1,
  "make-alpha-miss": (figure, spot, brief) =>
    stretch(figure, measured(figure, spot, `alpha = ${alphaOf(brief)}`), spot) >=
    read(brief, "at least #")[0],
  "look-at-everything": (figure, spot, brief) =>
    measured(figure, spot, "").length === read(brief, "all #")[0],
  "everyones-neighbour": ({ plot: { points } }, spot, brief) =>
    points.filter((point) =>
      points.every((other) => other === point || away(point, spot) < away(point, other)),
    ).length >= read(brief, "of # puffins")[0],
};

// Off the tenths on which the points and cuts lie, and in an order that covers the picture quickly.
const SPOTS = Array.from({ length: 20_000 }, (_, at) =>
  [0.7548776662, 0.5698402909].map((step) => 10 * ((0.37 + at * step) % 1)),
);

function judged(task, settings) {
  const { passed, feedback } = mark(task, { settings });
  // Drawing is slow, and only what is said of a spot refers to the picture.
  const figure = settings.spot && (feedback.figure ?? task.show(settings).figure);
  assertTrue(feedback.text, { figure, brief: task.brief, prompt: "" });
  return { passed, text: feedback.text };
}

/** The second hint of `look-at-everything`: outwards from where all are about equally far. */
function roundTheMiddle({ points }) {
  const middle = [0, 1].map((axis) => total(points.map((point) => point[axis])) / points.length);
  return SPOTS.slice(0, 400).map((spot) =>
    spot.map((value, axis) => middle[axis] + (value - 5) / 20),
  );
}

function placeMarker(name, task) {
  const { figure } = task.show(task.start);
  const wins = (spot) => GOALS[name](figure, spot, task.brief);
  const isRing = name === "look-at-everything";
  const winner = (isRing ? roundTheMiddle(figure.plot) : SPOTS).find(wins);
  for (const spot of [winner, task.start.spot, ...SPOTS.slice(0, 5)])
    assert.equal(judged(task, { spot }).passed, wins(spot), `at ${spot}`);
  assert(!wins(task.start.spot));
  if (!isRing) return;
  // On a phone a finger covers 0.7 of a unit each way, and lands on any magnet under it.
  assert(figure.magnets.some((magnet) => away(magnet, winner) < 0.7));
  assert(figure.magnets.every((spot) => mark(task, { settings: { spot } }).passed));
}

function orderArrivals(task) {
  const { points } = task.show(task.start).figure.plot;
  const waiting = [...points.keys()];
  const order = points.map((_, depth) =>
    waiting.sort((a, b) => points[b][depth % 2] - points[a][depth % 2]).pop(),
  );
  assert(judged(task, { order }).passed);
  const { passed, text } = judged(task, { order: [...points.keys()] });
  assert.equal(passed, levelsAfter(points) === points.length);
  assert.equal(read(text, "(?:makes|chain of) #")[0], levelsAfter(points));
}

const dial = (task, key) => task.controls.find((control) => control.key === key).values;
const settingsOf = (dialled) =>
  Object.fromEntries(Object.entries(dialled).map(([key, value]) => [key, [value]]));
const metersAt = (task, dialled) => task.show(settingsOf(dialled)).meters;
const isMet = ({ value, goal, wants }) => (wants === "at least" ? value >= goal : value <= goal);
const passes = (task, dialled) => task.judge(settingsOf(dialled)).right;
const firstToMeet = (task, trials) => trials.find((dialled) => passes(task, dialled));

/** For each k, the share of points that a vote of the k nearest others gets right. */
function accuracies({ points, labels }) {
  const others = points.map((point) => {
    const gaps = gapsFrom(points, point);
    return [...gaps.keys()].sort((a, b) => gaps[a] - gaps[b]).slice(1);
  });
  const isRight = (k, row) =>
    others[row].slice(0, k).filter((other) => labels[other] === labels[row]).length > k / 2;
  return (k) => points.filter((_, row) => isRight(k, row)).length / points.length;
}

function* additions(budget) {
  for (let puffin = 0; puffin <= budget; puffin++)
    for (let cliff = 0; puffin + cliff <= budget; cliff++)
      yield { puffin, cliff, fish: budget - puffin - cliff, hats: 0 };
}

/** The dials as the hints lead a learner to set them, from the picture or by watching the meters. */
const SETTERS = {
  "choose-k"(task, { plot }) {
    const [goal] = read(task.brief, "#%");
    const accuracy = accuracies(plot);
    // The meter rounds to a tenth of a per cent.
    return { k: dial(task, "k").find((k) => 100 * accuracy(k) >= goal - 0.05) };
  },
  "weigh-the-features"(task) {
    const [wings, masses] = read(task.hints[1], "span # cm and masses # g");
    return {
      weight: leastOf(dial(task, "weight"), (weight) =>
        Math.abs(Math.log((weight * masses) / wings)),
      )[0],
    };
  },
  "drop-the-noise"(task) {
    const keys = task.controls.map(({ key }) => key);
    const pairs = keys.flatMap((a, at) =>
      keys
        .slice(0, at)
        .map((b) => Object.fromEntries(keys.map((key) => [key, Number(key === a || key === b)]))),
    );
    return pairs.find((dialled) => {
      const { points, labels } = task.show(settingsOf(dialled)).figure.plot;
      return new Set(points.map(([x, y], row) => `${x > 5 === y > 5} ${labels[row]}`)).size === 2;
    });
  },
  "mind-the-gap"(_, { plot: { points } }) {
    const rise = (row) => points[row][1] - (points[row - 5][1] + points[row + 5][1]) / 2;
    const [top] = leastOf([...points.keys()].slice(5, -5), (row) => -rise(row));
    return { from: points[top - 4][0], which: 5 };
  },
  "smooth-the-prices"(task) {
    const says = task.hints[1].includes("an equal say") ? [0] : [1, 2];
    return firstToMeet(
      task,
      says.flatMap((weighting) => dial(task, "k").map((k) => ({ k, weighting }))),
    );
  },
  "size-the-leaves": (task) =>
    firstToMeet(
      task,
      dial(task, "leafSize").map((leafSize) => ({ leafSize })),
    ),
  "tune-alpha": (task) => ({
    alpha: dial(task, "alpha").find((alpha) => isMet(metersAt(task, { alpha })[1])),
  }),
  "grow-a-forest": (task) =>
    firstToMeet(
      task,
      [16, 8].flatMap((leafSize) => [8, 12, 16, 24].map((trees) => ({ trees, leafSize }))),
    ),
  "stuff-the-keywords"(task, { table }) {
    const [search, advert] = [0, table.lit].map((row) => table.rows[row].slice(1, -1));
    const stuffed = (added) =>
      Object.values<number>(added).map((count, word) => count + advert[word]);
    return leastOf([...additions(read(task.brief, "at most #")[0])], (added) =>
      cosine(search, stuffed(added)),
    )[0];
  },
};

/** Advice on which way to turn a dial, and the dial that it means. */
const ADVICE = [
  [/A (larger|smaller) k reaches/, "k"],
  [/A (larger|smaller) weight reaches/, "weight"],
  [/Try a (larger|smaller) alpha/, "alpha"],
  [/try (larger|smaller) ones/, "leafSize"],
  [/(Larger|Smaller) leaves would/, "leafSize"],
  [/(More|Fewer) trees would/, "trees"],
] as const;

function assertGoodAdvice(task, dialled) {
  const { text } = judged(task, settingsOf(dialled));
  const canPass = (key, isOnThatSide) =>
    dial(task, key)
      .filter(isOnThatSide)
      .some((value) => passes(task, { ...dialled, [key]: value }));
  for (const [words, key] of ADVICE) {
    const way = text.match(words)?.[1];
    const sign = /larger|more/i.test(way) ? 1 : -1;
    if (way)
      assert(
        canPass(key, (value) => Math.sign(value - dialled[key]) === sign),
        text,
      );
  }
  if (/No k reaches/.test(text)) assert(!canPass("k", () => true), text);
  const [noisy] = read(text, "still have # noisy");
  if (noisy) assert(same(noisy + 2, total(Object.values(dialled))), text);
}

function turnDials(name, task, turn) {
  const hinted = SETTERS[name](task, task.show(task.start).figure);
  assert(hinted, "the hints lead nowhere");
  const { passed, text } = judged(task, settingsOf(hinted));
  assert(passed, text);
  // Advice tries every setting of a dial, and each forest takes a while to grow.
  if (name === "grow-a-forest" && turn % 3 > 0) return;
  const anyhow = task.controls.map(
    ({ key, options, values = options?.map((_, at) => at) ?? [0, 1] }, at) => [
      key,
      values[Math.floor(turn / (at + 1)) % values.length],
    ],
  );
  assertGoodAdvice(task, Object.fromEntries(anyhow));
}

export function meet(name, task, turn) {
  if (name in GOALS) placeMarker(name, task);
  else if (name in SETTERS) turnDials(name, task, turn);
  else orderArrivals(task);
}
