// What the captions of the experiments on prediction may say, and when. See audit.ts.

export function curse({ mean, settings: { points, intrinsic, k, noise } }) {
  const ratio = (dimensions) => mean("farthest", { dimensions }) / mean("nearest", { dimensions });
  const added = (count) => mean("accuracy", { noise: count });
  const weighed = (weight) => mean("accuracy", { weight });
  return [
    [
      "In 2 dimensions, the farthest of # points is # times as far from a query as the nearest.",
      points,
      ratio(2),
    ],
    ["In 16 it is # times as far, and in 512, # times.", ratio(16), ratio(512)],
    ["When every point is about equally far, “nearest” says little.", ratio(512) < 1.5],
    [
      "Once the space has room for the #-dimensional sheet, more dimensions change nothing: the curse follows the data’s own dimension.",
      intrinsic,
      [8, 32, 512].every((dimensions) => Math.abs(ratio(dimensions) / ratio(intrinsic) - 1) < 0.05),
    ],
    [
      "Two features tell which arm of a spiral a point is on, and a vote of # is right # of the time.",
      k,
      added(0),
    ],
    ["Those two stay as they are while random features are added."],
    [
      "With 4 of them the score is #, and with 32 it is #. A coin would score 50%.",
      added(4),
      added(32),
    ],
    ["The noise drowns the two features that matter.", added(32) < added(0) - 0.05],
    ["With # noise features at full weight, the score is #.", noise, weighed(1)],
    ["At half weight it is #, at a tenth #, and at none #.", ...[0.5, 0.1, 0].map(weighed)],
    [
      "The information was there all along; the distance had stopped listening to it.",
      weighed(0) > weighed(1) + 0.05,
    ],
    ["At these settings, silencing the noise wins little back.", weighed(0) <= weighed(1) + 0.1],
  ];
}

function fit({ rows, mean, settings: { k, houses, gap } }) {
  const [from, to] = gap
    .split("-")
    .map(Number)
    .sort((one, other) => one - other);
  const drawn = (part) => rows.filter((row) => row.repeat === 1 && row.part === part);
  const left = drawn("house").filter(({ sqft }) => !(sqft >= from && sqft <= to));
  const meanPrice = left.reduce((sum, { price }) => sum + price, 0) / left.length;
  const draws = new Set(rows.filter(({ part }) => part === "error").map(({ seed }) => seed)).size;
  const errors = (model) => ["filled", "cut"].map((state) => mean(model, { gap: state }));
  const [neighbors, line] = [errors("neighbors"), errors("line")];
  const [neighborHarm, lineHarm] = [neighbors[1] - neighbors[0], line[1] - line[0]];
  return [
    ["The chart shows one random draw of # houses.", houses, drawn("house").length === houses],
    ["The gap leaves too few of them to learn from.", left.length < 2],
    ["The neighbours’ price is the mean of the one house nearest in size.", k === 1],
    ["The neighbours’ price is the mean of the # houses nearest in size.", k, k <= left.length],
    [
      "With k = # and only # to learn from, every price is the mean of them all.",
      k,
      left.length,
      drawn("curve").every((row) => Math.abs(row.neighbors - meanPrice) < 1),
    ],
    ["No draw has both houses to learn from and houses to test in this gap.", draws === 0],
    ["In the one draw scored", draws === 1],
    ["On average over # draws", draws],
    [
      "the neighbours miss the price of an unseen house by #, and the straight line by #.",
      neighbors[1],
      line[1],
    ],
    [
      "cutting out the houses in the gap takes the neighbours’ error there from # to #",
      ...neighbors,
    ],
    ["and the straight line’s from # to #.", ...line],
    [
      "The gap hurts the neighbours more: they can only borrow prices from outside it, while a line carries a trend across.",
      neighborHarm > Math.max(0, lineHarm),
    ],
    [
      "This gap hurts the line more: the trend of the houses left is a poor guide to those in the gap.",
      lineHarm > Math.max(0, neighborHarm),
    ],
    [
      "This gap does not clearly hurt one more than the other.",
      Math.abs(Math.max(0, lineHarm) - Math.max(0, neighborHarm)) < 3000,
    ],
  ];
}

function error({ mean, settings: { k, houses, features } }) {
  const both = (swept, value) =>
    ["neighbors", "line"].map((model) => mean(model, { swept, [swept]: value }));
  const [neighbors, line] = both("k", k);
  const [best] = [1, 2, 5, 10, 20, 50, 100].sort(
    (one, other) => both("k", one)[0] - both("k", other)[0],
  );
  const [real, noisy] = [both("features", 5), both("features", 20)];
  return [
    [
      "Features are added in order: floor area, longitude, latitude, bedrooms, bathrooms, and after 5 only noise.",
    ],
    [`With # ${features === 1 ? "feature" : "features"}, # houses and k = #`, features, houses, k],
    [
      "the neighbours miss the prices of 232 other houses by # against # for the line, on average.",
      neighbors,
      line,
    ],
    ["That is about level.", Math.abs(neighbors / line - 1) < 0.05],
    ["The neighbours win.", neighbors < line],
    ["The line wins.", line < neighbors],
    [
      "A k of # or more just averages all # houses.",
      houses,
      houses,
      Math.abs(both("k", 100)[0] - neighbors) < 1,
    ],
    ["The best k tried is #.", best, best <= houses],
    ["No k tried beats the mean of all the houses.", best >= houses],
    ["With only 25 houses the errors are # against #.", ...both("houses", 25)],
    ["With 20 features the errors are # against #.", ...noisy],
    [
      "Features that are only noise spread the houses thin, and the line copes with that better.",
      noisy[1] < noisy[0],
      noisy[0] - real[0] > Math.max(0, noisy[1] - real[1]),
    ],
    [
      "The line suffers from the added features: it has 21 numbers to fit to only # houses.",
      houses,
      houses <= 200,
      noisy[1] > Math.max(noisy[0], real[1]),
    ],
  ];
}

export function regression(run, figure) {
  return { fit, error }[figure](run);
}

export function digits({ rows, mean, settings: { k, drawing } }) {
  const votesFor = (digit) => rows.filter((row) => row.digit === digit).length;
  const most = Math.max(...rows.map(({ digit }) => votesFor(digit)));
  const leading = rows.filter(({ digit }) => votesFor(digit) === most);
  const [few, many] = [40, 1500].map((stored) => mean("accuracy", { stored }));
  return [
    ["The pad is empty. Draw a digit from 0 to 9, as large as you like.", drawing === ""],
    ["The nearest is labelled #", rows[0]?.digit],
    ...["says", "say"].map((verb) => [
      `Of the # nearest, # ${verb} #`,
      rows.length,
      most,
      leading[0]?.digit,
    ]),
    ["and the nearest of the tied digits wins", leading.length > most],
    [
      "The drawing is scaled, centred and cut into 8 by 8 blocks, which makes it a point in 64 dimensions, among 1,797 digits that people wrote.",
    ],
    ["Tested on 297 real digits that are kept out of the index, a vote of #", k],
    // The figure's title says that more examples make fewer mistakes.
    ["is right # of the time with 40 examples stored, and # with 1,500.", few, many, many > few],
    [
      "Your own drawings may score less: the same few people wrote both the examples and the tests.",
    ],
  ];
}
