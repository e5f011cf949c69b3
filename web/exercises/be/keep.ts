import type { ExamineStep } from "puffin-trees";
import { type Dice, deal } from "../model/dice";
import { type Figure, line, nameOf } from "../model/figure";
import { anywhere, clearlyRanked, flock } from "../model/plots";
import type { Question, Quiz } from "../model/task";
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
import { about, listed } from "../model/words";
import { pointChoices } from "./nearest";

const NOBODY = "nobody";

function radiusQuestion(run: Search, count: number, prompt: string): Question {
  const { plot, query } = run;
  const { best, radius } = standingAt(run, count);
  return {
    prompt,
    figure: { ...searchFigure(run, count), marks: neighborMarks(plot, query, best, true) },
    choices: best.map(({ id, distance }) => ({
      key: String(id),
      label: `${about(distance)}, to ${nameOf(plot, id)}`,
      point: id,
    })),
    answer: String(best[2].id),
    because: `The radius is the third best distance, ${about(radius)}: anyone nearer than that earns a place.`,
    whyNot: () => ({
      text: `With that radius the search would prune someone who is nearer than ${nameOf(plot, best[2].id)}, and deserves the place.`,
    }),
  };
}

function evictionQuestion(run: Search, { id, distance, rank }: ExamineStep, at: number): Question {
  const { plot, query } = run;
  const { best, radius } = standingAt(run, at);
  const [name, worst] = [nameOf(plot, id), nameOf(plot, best[2].id)];
  const figure: Figure = searchFigure(run, at);
  const comparison = `${name}, at ${about(distance)}, is ${rank < 0 ? "farther" : "nearer"} than the worst of the three, ${worst} at ${about(radius)}.`;
  return {
    prompt: `We hold ${listed(best.map((kept) => `${nameOf(plot, kept.id)} (${about(kept.distance)})`).sort())}. Next comes ${name}, at ${about(distance)}. Who loses a place?`,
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
    answer: rank < 0 ? NOBODY : String(best[2].id),
    because: `${comparison} ${rank < 0 ? "Nothing changes." : `${worst} leaves, and the circle shrinks.`}`,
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
