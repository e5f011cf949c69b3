// The searches' own text, taken from core/ by the build. Import it lazily, or for its type alone.
import bruteForce from "../../core/puffin/brute_force/brute_force_search.hpp?raw";
import point from "../../core/puffin/point_kd_tree/point_search.hpp?raw";
import forest from "../../core/puffin/rp_forest/forest_search.hpp?raw";
import tree from "../../core/puffin/search/tree_search.hpp?raw";

export const SOURCES = {
  "brute_force/brute_force_search.hpp": bruteForce,
  "point_kd_tree/point_search.hpp": point,
  "rp_forest/forest_search.hpp": forest,
  "search/tree_search.hpp": tree,
};

export type SourcePath = keyof typeof SOURCES;

/** The one line that holds `text`; or, given `then`, the first line after it that holds that. */
export type Landmark = [text: string, then?: string];

/** Counts from 0. It is -1 where the landmark is on no line, or on several. */
export function lineAt(lines: string[], [text, then]: Landmark): number {
  const holds = (line: string): boolean => line.includes(text);
  const first = lines.findIndex(holds);
  if (first < 0 || first !== lines.findLastIndex(holds)) return -1;
  return then ? lines.findIndex((line, at) => at > first && line.includes(then)) : first;
}
