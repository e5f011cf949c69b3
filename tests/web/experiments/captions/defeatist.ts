// What the captions of the four figures on one-leaf search may say, and when. See audit.ts.

const TREES = ["kd", "rp"];

function failure({ mean, settings: { leaf, intrinsic } }) {
  const marked = (column) => TREES.map((index) => mean(column, { swept: "leaf", leaf, index }));
  const [kd, rp] = marked("failed");
  const ends = (swept, ...values) =>
    values.map((value) => mean("failed", { index: "rp", swept, [swept]: value }));
  return [
    [
      "A defeatist search scans the query’s own leaf and stops; it fails if a true neighbour lies elsewhere.",
    ],
    ["Here 4,096 points in 16 dimensions have an intrinsic dimension of #.", intrinsic],
    [
      "At the marked settings the k-d tree fails # of the time and the random projection (RP) tree #",
      kd,
      rp,
    ],
    ["from leaves that hold # and # points", ...marked("distances")],
    ["the k-d tree fails less", kd < rp - 0.01],
    ["the RP tree fails less", rp < kd - 0.01],
    ["neither has a clear lead", Math.abs(kd - rp) <= 0.1],
    [
      "Across the three panels, the RP tree’s failures go from # to # as leaves grow",
      ...ends("leaf", 16, 1024),
    ],
    ["from # to # as k does", ...ends("k", 1, 16)],
    ["and from # to # with the intrinsic dimension.", ...ends("intrinsic", 1, 16)],
  ];
}

function cells({ mean, settings }) {
  const [line, sheet, even] = ["line", "sheet", "even"].map((layout) =>
    TREES.map((index) => (8 * Math.log(0.5)) / Math.log(mean("size", { layout, index, depth: 8 }))),
  );
  return [
    [
      "A cell’s size is the mean distance between two of its points. All three sets lie in 16 dimensions.",
    ],
    [
      "To halve it, the k-d tree and the RP tree need on average # and # levels along the line",
      ...line,
    ],
    ["# and # at intrinsic dimension #", ...sheet, settings.intrinsic],
    ["and # and # when the points fill the space.", ...even],
    [
      "A number above 8 carries on the pace of the 8 levels that were measured.",
      Math.max(...even) > 8,
    ],
    [
      "In both trees, the data’s own dimension sets the pace.",
      ...[0, 1].map((tree) => 2 * line[tree] < even[tree] && sheet[tree] < 1.15 * even[tree]),
    ],
    [
      "On these sets, random cuts have no clear lead over cuts along the axes.",
      ...[line, sheet, even].map(([kd, rp]) => rp > 0.85 * kd),
    ],
  ];
}

function line({ mean }) {
  const at = (column, offset) =>
    TREES.map((index) => mean(column, { layout: "line", index, offset }));
  const [on, even] = [at("distances", 0)[0], mean("distances", { layout: "even", offset: 0 })];
  return [
    ["A diagonal line is often said to be bad for a k-d tree."],
    ["A query on the line computes # distances, against # on even data.", on, even],
    ["The cost comes only with queries off it.", on <= even, at("distances", 0.2)[0] > even],
    [
      "At 0.2 away, an exact search computes # distances in the k-d tree and # in the RP tree",
      ...at("distances", 0.2),
    ],
    ["and their defeatist searches fail # and # of the time.", ...at("failed", 0.2)],
  ];
}

function forest({ rows, mean }) {
  const at = (column) => [1, 16].map((trees) => mean(column, { trees, budget: 64 }));
  const [one, many] = at("recall");
  const reaching = rows.find(({ budget }) => mean("recall", { trees: 16, budget }) >= 0.9);
  const work = mean("distances", { trees: 16, budget: reaching?.budget });
  return [
    [
      "With a budget of 64 distances, one tree finds # of the 10 nearest points and 16 trees find #.",
      one,
      many,
    ],
    ["On the way they visit # and # nodes.", ...at("nodes")],
    ["A neighbour that one tree cuts off from the query, another may keep beside it.", many > one],
    ["At that budget, more trees add next to nothing.", many < one + 0.03],
    [
      "The larger forest has reached 90% by # distances, which is # of the points.",
      work,
      work / 4096,
    ],
    ["No budget here takes the larger forest to 90%.", !reaching],
  ];
}

export function defeatist(run, figure) {
  return { failure, cells, line, forest }[figure](run);
}
