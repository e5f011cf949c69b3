import { searchRules } from "../be-the-algorithm/decisions";
import { spotOf } from "../model/figure";
import type { Quiz } from "../model/task";
import { tiedSearches } from "../model/tied-searches";
import { type Search, searchFilm } from "../model/trees";
import { counted } from "../model/words";

export function predictDistances(run: Search): Quiz {
  const { plot, tree, query, examined } = run;
  const slack = Math.floor(examined.length / 5);
  const counts = new Set(tiedSearches(run).map((way) => way.examined.length));
  const because = `It measures ${examined.length} of the ${plot.points.length}.`;
  return {
    type: "quiz",
    predicts: true,
    brief: `Say how much work the search for ${counted(run.k, "neighbour")} will be, then watch it run. ${searchRules(run)}`,
    hints: [
      "Count the way down from the root first.",
      `Then add the far sides that lie within the distance to the ${run.k > 1 ? "last of the " : ""}best so far${run.settings.alpha > 1 ? ", divided by alpha" : ""}.`,
    ],
    questions: [
      {
        prompt: `To how many points will it measure the distance?${slack ? ` Within ${slack} is near enough.` : ""}`,
        figure: { plot, tree, query: spotOf(query) },
        answer: examined.length,
        tolerance: slack,
        alsoRight: [...counts].filter((count) => count !== examined.length),
        because,
        whyNot: (reply) => ({
          text: `${because} ${Number(reply) < examined.length ? "It must look wherever the circle reaches, and the circle starts large." : "A part of the tree that is out of reach is skipped whole."}`,
        }),
        reveal: searchFilm(run),
      },
    ],
  };
}
