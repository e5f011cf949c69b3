import { groups } from "d3-array";
import { counted } from "../../../platform/words";
import { INDEXES, meanOf, pointOf, type Series, where } from "../charts/chart";
import { lineChart } from "../charts/lines";
import { amount, percent } from "../charts/numbers";
import { sentences } from "../charts/wording";
import { figure } from "../experiment";
import { BUDGETS, QUERIES, searches } from "./measure";

export const workFigure = figure({
  name: "work",
  title: "What each index finds, and what it costs",
  measurement: searches,
  draw(rows, { k }) {
    const series = (index: "rp" | "kd" | "brute"): Series => ({
      ...INDEXES[index],
      points: groups(where(rows, { index }), (row) => row.budget).map(([, same]) =>
        pointOf(
          same,
          (row) => row.distances,
          (row) => row.recall,
        ),
      ),
    });
    return lineChart({
      x: { label: "Articles compared per query", domain: [0, 250], exact: amount },
      y: { label: `Recall of the nearest ${k}`, domain: [0, 1], format: percent },
      legend: true,
      series: [{ ...series("rp"), label: "forest" }, series("kd"), series("brute")],
    });
  },
  caption(rows, { trees }) {
    const [kd, all] = ["kd", "brute"].map((index) => meanOf(rows, "distances", { index }));
    const told = { index: "rp", budget: BUDGETS[3] };
    const [work, recall] = [meanOf(rows, "distances", told), meanOf(rows, "recall", told)];
    const nodes = meanOf(rows, "nodes", told);
    return sentences(
      `Each repeat sets ${QUERIES} articles aside as queries. Brute force compares all ${amount(all)}
        others. The k-d tree is exact too, and compares ${percent(kd / all)} of them${
          kd / all > 0.9 ? ", so it saves next to nothing" : ""
        }.`,
      `A forest of ${counted(trees, "tree")} that compares ${amount(work)} finds ${percent(recall)} of
        the true neighbours, where as many picked at random would hold ${percent(work / all)}. It also
        visits ${amount(nodes)} nodes, which the chart does not count.`,
      work + nodes > all && "With those, it takes more steps than brute force on so few articles.",
    );
  },
});
