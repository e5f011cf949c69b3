import { greatest, range, sort } from "d3-array";
import { BruteForce } from "puffin-trees";
import { borrow } from "../../../platform/borrow";
import type { Shape } from "../../../platform/picture";
import { type Plot, type Spot, spotOf, type TaskFigure } from "./figure";
import { gridOver } from "./plots";
import type { Challenge, Meter, Objection } from "./task";

/** A challenge whose answer is one place in the picture. */
export interface SpotGoal {
  plot: Plot;
  brief: string;
  hints: string[];
  /** What is placed. Default "query". */
  marker?: string;
  /** Whether each spot reaches the goal. */
  wins(spots: Spot[]): boolean[];
  /** Whether a spot reaches it if a tie there is broken kindly, which is as good. */
  winsTie?(spot: Spot): boolean;
  /** What happens at a spot, in a picture and in words. */
  at(spot: Spot, won: boolean): Objection & { figure: TaskFigure; meters?: Meter[] };
  /** The picture before checking, where the full one would give the game away. */
  veiled?(spot: Spot): TaskFigure;
  /** How to find such a spot. */
  idea: string;
}

const SIDE = 40;
/** Fewer cells than this are less than a fingertip on a phone. */
const FINGERTIP = 24;

/** The winning cells of the grid, a run of them to a box. */
function winningArea({ axes }: Plot, grid: Spot[], won: boolean[]): Shape[] {
  const [dx, dy] = [axes.x, axes.y].map(([low, high]) => (high - low) / SIDE / 2);
  const runs: { kind: "box"; x: Spot; y: Spot }[] = [];
  for (const [cell, [x, y]] of grid.entries()) {
    if (!won[cell]) continue;
    if (cell % SIDE > 0 && won[cell - 1]) runs[runs.length - 1].x[1] = x + dx;
    else runs.push({ kind: "box", x: [x - dx, x + dx], y: [y - dy, y + dy] });
  }
  return runs;
}

/** Undefined if no spot wins, or if more than `easiest` of them do. */
export function spotChallenge(goal: SpotGoal, easiest = 1): Challenge | undefined {
  const { plot, brief, hints, marker = "query" } = goal;
  const grid = gridOver(plot, SIDE);
  const won = goal.wins(grid);
  const cells = range(grid.length);
  const winners = cells.filter((cell) => won[cell]);
  if (winners.length === 0 || winners.length > easiest * grid.length) return undefined;

  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * SIDE + across));
  const winnersAround = (cell: number): number => around.filter((step) => won[cell + step]).length;
  const offCentre = (cell: number): number =>
    Math.abs((cell % SIDE) - SIDE / 2) + Math.abs(Math.floor(cell / SIDE) - SIDE / 2);
  const { x, y } = plot.axes;
  const gaps = borrow(
    BruteForce.build(plot.points, {
      featureWeights: [x, y].map(([low, high]) => 1 / (high - low)),
    }),
    (index) => index.queryMany(grid).distances,
  );
  // The start is well clear of any answer, and hides none of the points.
  const losers = sort(
    cells.filter((cell) => !won[cell]),
    (cell) =>
      SIDE * (winnersAround(cell) + Number(gaps[cell] < 0.1)) +
      Math.abs(offCentre(cell) - SIDE / 3),
  );
  if (losers.length === 0) return undefined;
  const start = grid[losers.find((cell) => !goal.winsTie?.(grid[cell])) ?? losers[0]];
  const magnets = winners.length < FINGERTIP ? winners.map((cell) => grid[cell]) : undefined;
  const solution =
    grid[greatest(winners, (cell) => SIDE * winnersAround(cell) - offCentre(cell)) as number];

  const outcome = (spot: Spot): ReturnType<SpotGoal["at"]> & { right: boolean } => {
    const right = goal.wins([spot])[0] || Boolean(goal.winsTie?.(spot));
    const { figure, ...rest } = goal.at(spot, right);
    return { right, ...rest, figure: { ...figure, magnets } };
  };
  return {
    type: "challenge",
    brief,
    hints,
    controls: [{ type: "spot", key: "spot", label: marker, min: [x[0], y[0]], max: [x[1], y[1]] }],
    start: { spot: start },
    solution: { spot: solution },
    show: ({ spot }) =>
      goal.veiled ? { figure: { ...goal.veiled(spotOf(spot)), magnets } } : outcome(spotOf(spot)),
    judge: ({ spot }) => outcome(spotOf(spot)),
    walkthrough() {
      const [miss, hit] = [outcome(start), outcome(solution)];
      const area = { ...hit.figure, states: undefined, shaded: winningArea(plot, grid, won) };
      return [
        { text: `First, a spot that does not work. ${miss.text}`, figure: miss.figure },
        { text: `${goal.idea} ${hit.text}`, figure: hit.figure },
        {
          text: "The shading shows roughly where the answers lie.",
          figure: area,
        },
      ];
    },
  };
}
