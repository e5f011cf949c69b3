import { spotOf } from "../model/figure";
import type { Quiz } from "../model/task";
import { type Search, searchFilm } from "../model/trees";
import { counted } from "../model/words";

export function predictDistances(run: Search): Quiz {
  const { plot, tree, query, examined } = run;
  const slack = Math.floor(examined.length / 5);
  const because = `It measures ${examined.length} of the ${plot.points.length}.`;
  return {
    type: "quiz",
    predicts: true,
    brief: `Say how much work the search for ${counted(run.k, "neighbour")} will be, then watch it run.`,
    hints: [
      "Count the way down from the root first.",
      "Then add the far sides that the circle round the best so far would reach.",
    ],
    questions: [
      {
        prompt: `To how many points will it measure the distance?${slack ? ` Within ${slack} is near enough.` : ""}`,
        figure: { plot, tree, query: spotOf(query) },
        answer: examined.length,
        tolerance: slack,
        because,
        whyNot: (reply) => ({
          text: `${because} ${Number(reply) < examined.length ? "It must look wherever the circle reaches, and the circle starts large." : "Whatever lies beyond the circle is skipped."}`,
        }),
        reveal: searchFilm(run),
      },
    ],
  };
}
