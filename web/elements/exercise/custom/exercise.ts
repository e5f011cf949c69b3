import { placeCuts } from "../be-the-algorithm/cuts";
import { decisionsOf } from "../be-the-algorithm/decisions";
import { routeInserts } from "../be-the-algorithm/insert";
import { findNearest } from "../be-the-algorithm/nearest";
import { visitingOrderIn } from "../be-the-algorithm/order";
import { pruneOrVisitIn } from "../be-the-algorithm/prune";
import { removePoint } from "../be-the-algorithm/remove";
import { growDeepest } from "../break/deepest";
import { outvote } from "../break/neighbors";
import { foolDefeatist, forceWork } from "../break/searches";
import type { Kind } from "../catalogue";
import { Dice } from "../model/dice";
import { type Plot, type Spot, spotOf } from "../model/figure";
import { gridOver } from "../model/plots";
import type { Exercise, Task } from "../model/task";
import { untied } from "../model/ties";
import { presetSettings, type Search, search } from "../model/trees";
import { workloadOn } from "../model/workload";
import { predictDistances } from "../predict/distances";
import { predictHeight } from "../predict/height";
import { callVotes } from "../predict/vote";
import { revised } from "../revisions";
import { tuneK } from "../tune/prediction";
import { tuneAlphaOn } from "../tune/search";
import { plotOf } from "./plot";
import { type Definition, parseDefinition } from "./schema";

/** The latest revision of each task that has had more than one. */
const REVISED_TASKS: Partial<Record<Definition["task"], number>> = {
  "find-the-nearest": 2,
  "place-the-cuts": 2,
  "route-an-insert": 2,
  "remove-a-point": 2,
  "prune-or-visit": 2,
  "visiting-order": 2,
  "outvote-the-nearest": 2,
  "call-the-vote": 2,
  "how-tall": 2,
  "count-the-distances": 2,
};

/** Each task's kind, and the most points that it stays legible with. */
const TASKS: Record<Definition["task"], [Kind, number]> = {
  "find-the-nearest": ["be", 40],
  "place-the-cuts": ["be", 40],
  "route-an-insert": ["be", 40],
  "remove-a-point": ["be", 40],
  "prune-or-visit": ["be", 40],
  "visiting-order": ["be", 40],
  "outvote-the-nearest": ["break", 300],
  "fool-the-defeatist": ["break", 100],
  "deepest-tree": ["break", 12],
  "look-at-everything": ["break", 100],
  "choose-k": ["tune", 300],
  "tune-alpha": ["tune", 300],
  "call-the-vote": ["predict", 300],
  "how-tall": ["predict", 20],
  "count-the-distances": ["predict", 40],
};

function refuse(field: string, fault: string): never {
  throw new RangeError(`"${field}" ${fault}.`);
}

/** Queries of three or so figures, in an order that the seed decides. */
function queriesIn(plot: Plot, dice: Dice): Spot[] {
  const steps = [plot.axes.x, plot.axes.y].map(
    ([low, high]) => 10 ** Math.floor(Math.log10((high - low) / 50)),
  );
  return dice
    .shuffled(gridOver(plot, 16))
    .map((spot) =>
      spotOf(spot.map((value, axis) => Math.round(value / steps[axis]) * steps[axis])),
    );
}

function taskOf(definition: Definition, plot: Plot, dice: Dice, revision: number): Task {
  const total = plot.points.length;
  const own: Partial<Extract<Definition, { task: "prune-or-visit" }>> = {
    ...definition,
    task: undefined,
  };
  const settings = presetSettings(own.preset ?? "wikipedia", own.alpha);
  const queries = own.query ? [spotOf(own.query)] : queriesIn(plot, dice);
  const within = (field: string, count: number, most = total): number =>
    count <= most
      ? count
      : refuse(field, `must be at most ${most} with ${total} points, not ${count}`);
  const k = (usual: number): number => within("k", own.k ?? Math.min(usual, total));
  const searchFrom = (query: Spot): Search => search(plot, settings, query, k(1));

  switch (definition.task) {
    case "find-the-nearest":
      return findNearest(plot, queries[0], k(3));
    case "place-the-cuts":
      return placeCuts(plot, settings);
    case "route-an-insert":
      return routeInserts(
        plot,
        settings,
        within("newcomers", definition.newcomers ?? 1, total - 1),
      );
    case "remove-a-point": {
      const wanted = definition.remove;
      const row = wanted
        ? plot.points.findIndex((point) => String(point) === String(wanted))
        : dice.whole(0, total - 1);
      return row < 0
        ? refuse("remove", "must be one of the points")
        : removePoint(plot, settings, row);
    }
    case "prune-or-visit": {
      const query = queries.find((spot) => decisionsOf(searchFrom(spot)).length > 0);
      return query
        ? pruneOrVisitIn(searchFrom(query))
        : refuse(own.query ? "query" : "points", "gives a search with nothing to prune or visit");
    }
    case "visiting-order":
      return visitingOrderIn(searchFrom(queries[0]));
    case "outvote-the-nearest":
      return (
        outvote(plot, k(5), { takesTies: revision > 1 }) ??
        refuse(
          "labels",
          `must let the nearest be outvoted in some places but not all, at k = ${k(5)}`,
        )
      );
    case "fool-the-defeatist":
      return (
        foolDefeatist(plot, settings) ??
        refuse("points", "must leave some place where a defeatist search is wrong")
      );
    case "deepest-tree":
      return growDeepest(plot);
    case "look-at-everything":
      return (
        forceWork(plot, settings, k(1), definition.work) ??
        refuse(
          definition.work ? "work" : "points",
          "must set a goal that some queries reach and others do not",
        )
      );
    case "choose-k":
      return (
        tuneK(plot, definition) ??
        refuse(
          "accuracy",
          'must be a goal that some values of k reach within "budget", and others do not',
        )
      );
    case "tune-alpha": {
      const workload = workloadOn(
        plot,
        queries.sort().filter((_, at) => at % 3 === 0),
        k(1),
      );
      return (
        tuneAlphaOn(workload, settings, () => definition) ??
        refuse("recall", 'and "budget" must be goals that some alpha meets, and alpha = 1 does not')
      );
    }
    case "call-the-vote": {
      const ks =
        definition.ks?.map((count) => within("ks", count)) ??
        [1, 3, 5].filter((count) => count <= total);
      return callVotes(
        plot,
        queries[0],
        ks.map((count) => ({ k: count })),
      );
    }
    case "how-tall":
      return predictHeight(plot);
    case "count-the-distances":
      return predictDistances(searchFrom(queries[0]));
  }
}

/** Tells apart two exercises of one title, so that an edited copy is not marked as the original. */
function fingerprint(definition: Definition): string {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(definition))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A teacher's exercise, from an object or JSON. This and `make` throw errors that name the field. */
export function teachersExercise(input: unknown): Exercise {
  const definition = parseDefinition(input);
  const { title, points, task } = definition;
  const [kind, most] = TASKS[task];
  if ((definition.kind ?? kind) !== kind)
    refuse("kind", `must be "${kind}" for ${task}, or be left out`);
  if (points.length > most)
    refuse("points", `must hold at most ${most} points for ${task}, not ${points.length}`);
  const plot = plotOf(definition);
  return {
    name: `${title} #${fingerprint(definition)}`,
    title,
    kind,
    definition,
    ...revised(REVISED_TASKS[task], (seed, _preset, revision) => {
      const dealt = taskOf(definition, plot, new Dice(seed), revision);
      const made = revision === 1 ? untied(dealt, task === "find-the-nearest") : dealt;
      if (made.type === "quiz" && made.questions.length === 0)
        refuse("points", "must make a tree with at least one cut to ask about");
      const brief = definition.brief ? `${definition.brief} ${made.brief}` : made.brief;
      return { ...made, brief, hints: definition.hints ?? made.hints };
    }),
  };
}
