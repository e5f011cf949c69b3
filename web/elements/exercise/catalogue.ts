export const KINDS = {
  be: "Be the algorithm",
  break: "Break it",
  tune: "Tune it",
  predict: "Predict, then see",
  code: "Code it",
} as const;

export type Kind = keyof typeof KINDS;

const ROWS = [
  [1, "be", "nearest-three", "Find the three nearest"],
  [1, "predict", "call-the-vote", "Call the vote"],
  [1, "break", "outvote-the-nearest", "Outvote the nearest puffin"],
  [1, "tune", "choose-k", "Choose k"],
  [1, "code", "code-brute-force", "Write brute force"],
  [2, "predict", "change-the-units", "Grams or kilograms?"],
  [2, "break", "split-the-metrics", "Make the metrics disagree"],
  [2, "tune", "weigh-the-features", "Weigh the features"],
  [3, "be", "price-a-house", "Price a house"],
  [3, "break", "mind-the-gap", "Spoil a valuation"],
  [3, "tune", "smooth-the-prices", "Smooth the prices"],
  [4, "be", "route-an-insert", "Route an insert"],
  [4, "predict", "how-tall", "How tall will it grow?"],
  [4, "break", "deepest-tree", "Grow the deepest tree"],
  [4, "be", "place-the-cuts", "Place the cuts"],
  [4, "be", "remove-a-puffin", "Remove a puffin"],
  [5, "break", "fool-the-defeatist", "Fool the defeatist"],
  [5, "predict", "reach-the-box", "How far is the box?"],
  [5, "be", "prune-or-visit", "Prune or visit?"],
  [5, "be", "visiting-order", "Follow the search"],
  [5, "code", "code-distance-to-box", "Write distance-to-box"],
  [5, "code", "code-prune-test", "Write the prune test"],
  [6, "be", "keep-the-best", "Keep the three best"],
  [6, "predict", "two-kinds-of-k", "Two kinds of k"],
  [6, "break", "everyones-neighbour", "Be everyone's neighbour"],
  [6, "tune", "size-the-leaves", "Size the leaves"],
  [6, "code", "code-search", "Write the whole search"],
  [7, "break", "look-at-everything", "Make it look at everything"],
  [7, "predict", "count-the-work", "More points, more dimensions"],
  [7, "tune", "drop-the-noise", "Drop the noise"],
  [8, "be", "prune-with-alpha", "Prune with alpha"],
  [8, "predict", "what-alpha-promises", "What does alpha promise?"],
  [8, "break", "make-alpha-miss", "Make alpha miss"],
  [8, "tune", "tune-alpha", "Trade recall for work"],
  [9, "be", "bound-the-balls", "Bound the balls"],
  [9, "tune", "grow-a-forest", "Grow a forest"],
  [10, "predict", "similar-article", "Which article is most alike?"],
  [10, "break", "stuff-the-keywords", "Stuff the keywords"],
  [10, "code", "code-cosine", "Write cosine distance"],
] as const satisfies readonly (readonly [number, Kind, string, string])[];

export type ExerciseName = (typeof ROWS)[number][2];

export interface CatalogueEntry {
  name: ExerciseName;
  title: string;
  kind: Kind;
  lesson: number;
}

/** Every built-in exercise, in the order of the course. */
export const catalogue: readonly CatalogueEntry[] = ROWS.map(([lesson, kind, name, title]) => ({
  name,
  title,
  kind,
  lesson,
}));
