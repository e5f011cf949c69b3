import { greatest } from "d3-array";
import type { ExamineStep, Neighbor } from "puffin-trees";
import { type Dice, deal } from "../model/dice";
import { line, nameOf, type TaskFigure } from "../model/figure";
import { anywhere, clearlyRanked, flock } from "../model/plots";
import type { Question, Quiz } from "../model/task";
import { isTied } from "../model/ties";
import {
  nearest,
  neighborMarks,
  type Preset,
  presetSettings,
  type Search,
  search,
  searchFigure,
  standingAt,
} from "../model/trees";
import { about, listed, toldApart } from "../model/words";
import { pointChoices } from "./nearest";

const NOBODY = "nobody";

/** Those of the three who are as far as the worst, the worst included. */
function farthestOf(best: Neighbor[]): string[] {
  return best.filter((kept) => isTied(kept.distance, best[2].distance)).map(({ id }) => String(id));
}

/** Writes a distance with as many digits as it takes to tell it from the one that it is set against. */
function against(distance: number, rival: number): string {
  return isTied(distance, rival) ? about(distance) : toldApart(distance, rival)[0];
}

function radiusQuestion(run: Search, count: number, prompt: string): Question {
  const { plot, query } = run;
  const { best, radius } = standingAt(run, count);
  return {
    prompt,
    figure: { ...searchFigure(run, count), marks: neighborMarks(plot, query, best, true) },
    choices: best.map(({ id, distance }) => ({
      key: String(id),
      label: `${against(distance, distance < radius ? radius : best[1].distance)}, to ${nameOf(plot, id)}`,
      point: id,
    })),
    answer: String(best[2].id),
    alsoRight: farthestOf(best).slice(0, -1),
    because: `The radius is the third best distance, ${about(radius)}: anyone nearer than that earns a place.`,
    whyNot: () => ({
      text: `With that radius the search could prune someone who is nearer than ${nameOf(plot, best[2].id)}, and so deserves the place.`,
    }),
  };
}

function evictionQuestion(run: Search, { id, distance, rank }: ExamineStep, at: number): Question {
  const { plot, query } = run;
  const { best, radius } = standingAt(run, at);
  const [name, worst] = [nameOf(plot, id), nameOf(plot, best[2].id)];
  const figure: TaskFigure = searchFigure(run, at);
  const isLevel = isTied(distance, radius);
  const [away, limit] = [against(distance, radius), against(radius, distance)];
  const relation = isLevel ? "just as far as" : rank < 0 ? "farther than" : "nearer than";
  const comparison = `${name}, at ${away}, is ${relation} the worst of the three, ${worst} at ${limit}.`;
  const held = best.map((kept, place) => {
    const rivals = [distance, ...best.toSpliced(place, 1).map((other) => other.distance)];
    const written = greatest(
      rivals.map((rival) => against(kept.distance, rival)),
      (text) => text.length,
    );
    return `${nameOf(plot, kept.id)} (${written})`;
  });
  const answer = rank < 0 ? NOBODY : String(best[2].id);
  const right = isLevel ? [NOBODY, ...farthestOf(best)] : rank < 0 ? [] : farthestOf(best);
  const shrinks = !isTied(standingAt(run, at + 1).radius, radius);
  return {
    prompt: `We hold ${listed(held.sort())}. Next comes ${name}, at ${away}. Who loses a place?`,
    figure: {
      ...figure,
      marks: [
        ...(figure.marks ?? []),
        { row: id, state: "current", note: about(distance) },
        line(query, plot.points[id], "measure"),
      ],
    },
    choices: [
      ...pointChoices(
        plot,
        best.map((kept) => kept.id),
      ),
      { key: NOBODY, label: "Nobody", point: id },
    ],
    answer,
    alsoRight: right.filter((reply) => reply !== answer),
    because: `${comparison} ${rank < 0 ? "Nothing changes." : `${worst} leaves${shrinks ? ", and the circle shrinks" : ""}.`}`,
    whyNot: () => ({
      text: `A newcomer has only the worst to beat, and only the worst ever leaves. ${comparison}`,
    }),
  };
}

export function keepTheBest(dice: Dice, preset: Preset = "puffins"): Quiz {
  const settings = presetSettings(preset);
  return deal(() => {
    const run = search(flock(dice, 11), settings, anywhere(dice), 3);
    const measured = run.steps.flatMap((step, at) =>
      step.kind === "examine" ? [{ step, at }] : [],
    );
    const later = measured.slice(3);
    const kept = later.filter(({ step }) => step.rank >= 0).length;
    if (later.length > 5 || kept < 2 || kept === later.length) return false;
    if (!clearlyRanked(nearest(run.plot.points, run.query, 7), 0.05)) return false;
    return {
      type: "quiz" as const,
      brief:
        "This search wants three neighbours. The tree picks whom to measure; you keep the list of the best three.",
      hints: [
        "The radius must leave room for anyone who could still get on to the list.",
        "Compare each newcomer with the farthest of the three, and with nobody else.",
      ],
      questions: [
        radiusQuestion(
          run,
          measured[2].at + 1,
          "Three puffins have been measured, and the list is full. What is the radius?",
        ),
        ...later.map(({ step, at }) => evictionQuestion(run, step, at)),
      ],
      ending: searchFigure(run),
    };
  });
}
