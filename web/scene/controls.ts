/** The words of the `controls` attribute, and what each one shows. The query always drags. */
export const CONTROLS = {
  hint: "the line that says what to try",
  tree: "the tree beside the feature space",
  readout: "the neighbours, the work done and the prediction",
  playback: "play, step and scrub, with a sentence on each step",
  operation: "the choice of playing the search, the build or the last edit",
  code: "the pseudo-code, or a search's C++, while stepping",
  edit: "adding, moving, relabelling and removing points, with Rebalance, Clear and undo",
  zoom: "zooming and panning",
  data: "the choice of data",
  generator: "a generator's size, dimensions and seed",
  columns: "the drawn columns, the features and the target",
  index: "the choice of index",
  k: "the number of neighbours",
  alpha: "the approximation factor",
  defeatist: "searching the query's own leaf only",
  metric: "the choice of distance",
  weights: "a weight for each feature",
  scale: "raw or standardised units",
  "leaf-size": "the most points in a leaf",
  split: "how the tree is built and cut",
  bound: "the pruning bound, and when a node's point is checked",
  preset: "the textbook presets",
  forest: "the number of trees, the tree shown, the budget and a new seed",
  compare: "a second index beside the first",
  regions: "decision regions, or the fitted curve or heat map",
  weighting: "how the neighbours' votes are weighted",
  import: "opening a table or a scene file",
  share: "the Share dialog, with its exports",
  embed: "the Embed dialog",
} as const;

export type Control = keyof typeof CONTROLS;

const ALL = Object.keys(CONTROLS) as Control[];

/**
 * Reads words parted by spaces or commas. `all` is every control and `-word` takes one away;
 * `none`, `query` or no words leave a figure with one draggable query. No attribute means `all`.
 */
export function parseControls(text: string | null): Set<Control> {
  const words = (text ?? "all").split(/[\s,]+/).filter(Boolean);
  const shown = new Set(words.includes("all") || words[0]?.startsWith("-") ? ALL : []);
  for (const word of words) {
    if (["all", "none", "query"].includes(word)) continue;
    const control = ALL.find((name) => name === word.replace(/^-/, ""));
    if (!control) {
      throw new TypeError(`"${word}" is not a control. Choose from all, none, ${ALL.join(", ")}.`);
    }
    if (word.startsWith("-")) shown.delete(control);
    else shown.add(control);
  }
  return shown;
}
