// What the captions of the experiments on exact trees may say, and when. See audit.ts.

const STEP = ["A step is a distance computed or a node visited."];

function stepsBy({ mean }) {
  return (values) =>
    mean("distances", values) + (values.index === "brute" ? 0 : mean("nodes", values));
}

function valuesOf(rows, column) {
  return [...new Set<number>(rows.map((row) => row[column]))];
}

export function size(run) {
  const { points, dimensions } = run.settings;
  const tree = (count) => stepsBy(run)({ index: "kd", points: count });
  const brute = stepsBy(run)({ index: "brute", points });
  const [small, middling] = [points / 256, points / 16];
  const [early, late] = [tree(middling) - tree(small), tree(points) - tree(middling)];
  const [before, after] = [middling, points].map((count) =>
    run.mean("distances", { index: "kd", points: count }),
  );
  return [
    STEP,
    ["Among # points, brute force computes # distances a query.", points, brute],
    ["The k-d tree takes # steps, or # as many.", tree(points), tree(points) / brute],
    ["That is # times its work among 128 points", tree(points) / tree(128)],
    ["for # times the data.", points / 128],
    ["On these axes a logarithm is a straight line."],
    ["The tree takes # steps among # points", tree(small), small],
    ["# among # and # among #.", tree(middling), middling, tree(points), points],
    [
      "The curve bends upwards, so at these sizes the growth is not logarithmic.",
      late > 1.2 * early,
    ],
    ["The curve hardly bends upwards, if at all, but it is steep.", late < 1.5 * early, late > 12],
    ["Between the last two sizes it climbs # times as steeply as log₂ N.", late / 4],
    ["A tree needs far more points than 2ᵈ, which here is #.", 2 ** dimensions],
    ["That slow rise is logarithmic growth.", late < 1.5 * early + 2, late < 20, late + early > 0],
    ["It comes from the longer walk through the nodes", late > 2 * (after - before)],
    ["between the last two sizes, the distances computed go only from # to #.", before, after],
    [
      "between the last two sizes, the distances computed stay at #.",
      after,
      Math.abs(after - before) < 1,
    ],
  ];
}

export function dimension(run) {
  const { points, intrinsic } = run.settings;
  const [kd, ball, brute] = ["kd", "ball", "brute"].map(
    (index) => (dimensions) => stepsBy(run)({ index, dimensions }),
  );
  const all = valuesOf(run.rows, "dimensions");
  const losing = all.find((from) => all.every((d) => d < from || kd(d) > brute(d)));
  const [distances, nodes] = ["distances", "nodes"].map((column) =>
    run.mean(column, { index: "kd", dimensions: 32 }),
  );
  const marked = all.find((d) => 2 ** d === points);
  return [
    STEP,
    [
      "From 2 to 8 dimensions, each new one multiplies the k-d tree’s steps by about #.",
      Math.exp(Math.log(kd(8) / kd(2)) / 6),
    ],
    [
      "At d = #, where N = 2ᵈ, it takes # as many as brute force.",
      marked,
      kd(marked) / brute(marked),
    ],
    ["From d = # it takes more than brute force.", losing],
    ["At d = 32 it computes # distances and visits # nodes.", distances, nodes],
    [
      "The curve levels off only because there is little left to look at.",
      distances > 0.9 * points,
      kd(32) < 1.15 * kd(28),
    ],
    ["With leaves this small the work has moved into the nodes", nodes > distances],
    [
      "and the count flatters the tree: a node tests two boxes, and each test is as hard as a distance.",
    ],
    [
      "The ball tree is often said to cope better; here it takes more steps than the k-d tree at # of the # values of d.",
      all.filter((d) => ball(d) > kd(d)).length,
      all.length,
    ],
    [
      "The # points lie on a flat #-dimensional sheet, turned at random inside the space.",
      points,
      intrinsic,
    ],
    ["In 32 dimensions the k-d tree takes # steps a query and the ball tree #", kd(32), ball(32)],
    ["against # and # in # dimensions.", kd(intrinsic), ball(intrinsic), intrinsic],
    [
      "The added dimensions do not even double the steps: what counts most is the dimension of the data, not that of the space round it.",
      kd(32) / kd(intrinsic) < 2,
      ball(32) / ball(intrinsic) < 2,
    ],
  ];
}

export function circle({ rows, mean, settings: { points } }) {
  const both = (values) =>
    ["median", "midpoint"].map((rule) => mean("distances", { rule, ...values }));
  const centre = both({ x: 0.5, y: 0.5 }).map((cost) => cost / points);
  const [ring, even] = ["circle", "even"].map((layout) => (reach) => both({ layout, reach })[0]);
  const middle = both({ layout: "circle", reach: 0 })[1];
  return [
    [
      "Among # evenly spread points, a query computes # distances on average with median cuts and # with cuts at the middle.",
      points,
      ...both({}),
    ],
    ["No place on either map costs more than #.", Math.max(...valuesOf(rows, "distances"))],
    ["From the centre, every point is equally far"],
    ["so little can be pruned", Math.min(...centre) > 0.5],
    [
      "A query there looks at # of the points with median cuts and # with cuts at the middle.",
      ...centre,
    ],
    ["Over the whole square, the average is #.", mean("distances") / points],
    ["With median cuts, a query computes # distances at the circle’s centre", ring(0)],
    ["# half way out, and # on the ring, where even data costs #.", ring(0.5), ring(1), even(1)],
    [
      "So the circle is bad for queries inside it, and no trouble for those on it.",
      ring(0) > 2 * even(0),
      ring(0.5) > even(0.5),
      ring(1) <= even(1),
    ],
    ["Cuts at the middle compute # at the centre.", middle],
    ["Neither split rule escapes.", ring(0) > points / 2, middle > points / 2],
  ];
}

export function allNeighbors({ rows, mean, settings: { points, cost } }) {
  const costs = (count) =>
    ["build", "treeQuery", "bruteQuery"].map((column) => mean(column, { points: count }));
  const tree = (count) => costs(count)[0] + count * costs(count)[1];
  const brute = (count) => count * costs(count)[2];
  const [build, treeQuery, bruteQuery] = costs(points);
  const units = cost === "steps" ? { steps: 1 } : { ms: 1, seconds: 1000, second: 1000 };
  const spent = (words, value) =>
    Object.entries(units).map(([unit, size]) => [`${words} # ${unit}`, value / size]);
  return [
    ["For # points", points],
    ...spent("brute force takes", brute(points)),
    ["Building a tree and asking it #", points],
    ...spent("times takes", tree(points)),
    [
      "so brute force costs # times as much",
      brute(points) / tree(points),
      brute(points) >= tree(points),
    ],
    ["so the tree loses", tree(points) > brute(points)],
    ["as it does at every size here", valuesOf(rows, "points").every((n) => tree(n) >= brute(n))],
    [
      "The last doubling of N multiplied brute force’s cost by # and the tree’s by #.",
      brute(points) / brute(points / 2),
      tree(points) / tree(points / 2),
    ],
    ["The cost of the N queries is worked out from a sample of them."],
    ["Building on #", points],
    ...spent("points takes", build),
    ...spent("A query then takes", treeQuery),
    ...spent("against", bruteQuery),
    ["by brute force"],
    ...["queries", "query"].map((unit) => [
      `so the build is repaid after # ${unit}`,
      Math.ceil(build / (bruteQuery - treeQuery)),
    ]),
    ["so the build is never repaid", treeQuery >= bruteQuery],
    [
      "A step is a distance, a node visited, or a point sent left or right in the build. They do not all take equally long: count by the clock to see.",
      cost === "steps",
    ],
    ["These are times on your device, so they differ from run to run.", cost === "time"],
  ];
}

export function alpha(run) {
  const [exact, eased] = [1, 2].map((value) => stepsBy(run)({ alpha: value }));
  const told = run.rows.filter((row) => row.alpha === 2);
  const worst = Math.max(...valuesOf(told, "worstRatio"));
  const excess = run.mean("meanRatio", { alpha: 2 }) - 1;
  return [
    STEP,
    ["The exact search, at alpha = 1, takes # steps a query.", exact],
    [
      "At alpha = 2 it takes #, which saves # of the work",
      eased,
      1 - eased / exact,
      eased <= exact,
    ],
    ["and finds # of the true neighbours.", run.mean("recall", { alpha: 2 })],
    ["That share is the recall, and alpha promises nothing about it."],
    ["At alpha = 2, an answer may be twice as far away as the true neighbour."],
    ["On average it was # farther", excess],
    ["and the worst of all # queries was # times as far.", 200 * told.length, worst],
    ["The guarantee held for every query.", run.rows.every((row) => row.worstRatio <= row.alpha)],
    ["The usual answer is far inside it.", excess < 1 / 3],
  ];
}
