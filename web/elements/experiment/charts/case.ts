import type { GenerateOptions } from "puffin-trees";
import type { SceneInput } from "../../../scene";
import { sampleQuery } from "../measuring/sample";

/** The scene of one measured search: the same points, the same index and one of the same queries. */
export function caseScene(
  recipe: GenerateOptions,
  query: number | number[],
  index: SceneInput["index"],
  k = 1,
): SceneInput {
  return {
    data: recipe,
    query: typeof query === "number" ? sampleQuery(recipe, query) : query,
    index,
    k,
    target: "",
    scale: "raw",
  };
}
