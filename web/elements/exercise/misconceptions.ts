/** What learners often believe about these trees, and what is true instead. */
export const MISCONCEPTIONS = {
  "own-leaf": {
    title: "The query's own leaf holds the answer",
    truth:
      "The leaf gives only a first guess. A nearer point can sit just across a cut, so the search must back up and check.",
  },
  "cut-is-cell": {
    title: "The distance to the cut is the distance to the cell",
    truth:
      "A cut runs on where a cell or box stops. When the query lies diagonally from it, the cell is farther away than its cut.",
  },
  corner: {
    title: "The distance to a box is the distance to a corner",
    truth:
      "The nearest spot of a box may be along a side, or the query itself if it is inside. Only a query that lies diagonally from the box is nearest to a corner.",
  },
  "child-order": {
    title: "It does not matter which child goes first",
    truth:
      "The answer is the same, but the work is not. The query's side shrinks the radius early, and a small radius is what prunes the other side.",
  },
  squared: {
    title: "Squared and plain distances can be compared",
    truth:
      "Compare plain with plain, or squared with squared. Squaring makes a number above 1 larger and one below 1 smaller, so a mixed test fails both ways.",
  },
  "axis-by-arrival": {
    title: "Axes alternate by arrival",
    truth:
      "Axes alternate by depth. A node cuts across its parent's cut, whoever arrived just before it.",
  },
  "insert-balances": {
    title: "Insertion keeps the tree balanced",
    truth:
      "An insert hangs the newcomer at the bottom and moves nobody. The order of arrival alone decides the shape, until you rebuild.",
  },
  "bst-removal": {
    title: "Removal works as in a binary search tree",
    truth:
      "Each level cuts a different axis, so the leftmost node need not be the smallest, and a child cannot simply move up a level. Search the subtree for the smallest value along the removed node's axis.",
  },
  "always-log": {
    title: "Search is always logarithmic",
    truth:
      "That holds for well-spread points in a few dimensions. With many dimensions, or many points about equally far away, little can be pruned and the search nears brute force.",
  },
  scale: {
    title: "Scale does not matter",
    truth:
      "A distance adds up raw differences, so the feature with the biggest numbers drowns the rest. Choosing units or weights is choosing who is nearest.",
  },
  "two-ks": {
    title: "The k of k-d is the k of k-NN",
    truth:
      "In “k-d tree”, k counts dimensions. In “k-NN”, it counts neighbours. One tree answers for any number of neighbours.",
  },
} as const;

export type Misconception = keyof typeof MISCONCEPTIONS;
