/** Every colour, as [light, dark]. One colour means one thing in every view, chart and lesson. */
export const palette = {
  paper: ["#fffdf9", "#14191f"],
  surface: ["#f6f3ec", "#1d242c"],
  ink: ["#1d2730", "#e9e7e1"],
  muted: ["#59646e", "#a2acb6"],
  line: ["#e2ddd2", "#323b45"],
  edge: ["#858c92", "#717c88"],
  accent: ["#1b5687", "#8cc2f0"],
  good: ["#177547", "#5fd096"],
  bad: ["#bf3327", "#ff8d80"],

  flies: ["#177d4c", "#3cb879"],
  grounded: ["#c9382b", "#f26d5f"],
  query: ["#6a3bd0", "#b79cff"],
  neighbor: ["#9a5c00", "#ffc247"],
  examined: ["#1f6fc0", "#6ab2f7"],
  judged: ["#c63b00", "#ff8a4c"],
  pruned: ["#7f868d", "#737d88"],
  missed: ["#c71f7e", "#ff7ac2"],
  "cut-x": ["#0d7886", "#55c3d1"],
  "cut-y": ["#8f5b34", "#d3a47c"],
  "cut-other": ["#5b678a", "#a3aed0"],

  "class-1": ["#d66a12", "#f59b4e"],
  "class-2": ["#12879b", "#4cc4d8"],
  "class-3": ["#a548ad", "#d98ae0"],
  "class-4": ["#6c8a1c", "#a9c951"],
  "class-5": ["#4558c4", "#8f9ef5"],
  "class-6": ["#cc5479", "#f595b1"],
  "class-7": ["#7d5a3c", "#bd9674"],
  "class-8": ["#4d6470", "#9db6c2"],
  "class-9": ["#9c8500", "#e0cd55"],
  "class-10": ["#7d2448", "#c9668f"],
  low: ["#f0c24b", "#3d56a8"],
  middle: ["#3f9f93", "#3fae9f"],
  high: ["#27357e", "#f7dc6b"],

  "index-kd": ["#1b5687", "#8cc2f0"],
  "index-point-kd": ["#0d7886", "#55c3d1"],
  "index-ball": ["#b05208", "#f59b4e"],
  "index-rp": ["#9c3fa4", "#d98ae0"],
  "index-brute": ["#59646e", "#a2acb6"],
} as const;

export type ColorName = keyof typeof palette;

export const colorNames = Object.keys(palette) as ColorName[];

const CLASS_COLORS = colorNames.filter((name) => name.startsWith("class-"));

/** The colour of a data set's n-th class, from 0. Puffins use `flies` and `grounded` instead. */
export function classColor(position: number): ColorName {
  return CLASS_COLORS[position % CLASS_COLORS.length];
}

/** The colour of a cut across the drawn x axis (0), the drawn y axis (1), or any other. */
export function cutColor(axis: number): ColorName {
  return (["cut-x", "cut-y"] as const)[axis] ?? "cut-other";
}

/** A colour as a CSS value, for style sheets and for SVG's `fill` and `stroke`. */
export function cssColor(name: ColorName): string {
  return `var(--pt-${name})`;
}
