import type { Misconception } from "../misconceptions";
import type { Answer, Output, Reply, Settings } from "../records/schema";
import type { Figure } from "./figure";
import type { Challenge, CodingTask, Control, Feedback, Question, Quiz, Slide, Task } from "./task";

export interface Marking {
  /** From 0 to 1. */
  score: number;
  passed: boolean;
  misconceptions: Misconception[];
  /** On the latest reply, the settings or the smallest failing case. */
  feedback?: Feedback;
}

export interface QuizMarking extends Marking {
  /** The question now being asked; the number of questions once all are answered. */
  position: number;
  /** Whether the first reply to each question was right. An undo does not change it. */
  firstReplies: boolean[];
}

export function judgeReply(question: Question, reply: Reply): Feedback {
  const { answer, choices, tolerance = 0, alsoRight = [] } = question;
  const offered = choices ? choices.some(({ key }) => key === reply) : typeof reply === "number";
  if (!offered) return { right: false, text: "That is not a possible reply here." };
  const right = choices
    ? [answer, ...alsoRight].includes(reply)
    : Math.abs(Number(reply) - Number(answer)) <= tolerance;
  return right ? { right, text: question.because } : { right, ...question.whyNot(reply) };
}

export function markQuiz(quiz: Quiz, moves: (Reply | null)[] = []): QuizMarking {
  const firstReplies: boolean[] = [];
  const misconceptions = new Set<Misconception>();
  let position = 0;
  let feedback: Feedback | undefined;
  for (const move of moves) {
    if (move === null) {
      const heldBack = feedback?.right === false && !quiz.predicts;
      if (!heldBack) position = Math.max(0, position - 1);
      feedback = undefined;
    } else if (position < quiz.questions.length) {
      feedback = judgeReply(quiz.questions[position], move);
      firstReplies[position] ??= feedback.right;
      if (feedback.misconception) misconceptions.add(feedback.misconception);
      if (feedback.right || quiz.predicts) position++;
    }
  }
  const score = firstReplies.filter(Boolean).length / quiz.questions.length;
  const passed = score === 1;
  return { score, passed, misconceptions: [...misconceptions], feedback, position, firstReplies };
}

function allows(control: Control, value: number[]): boolean {
  if (control.type === "spot") {
    const { min, max } = control;
    return value.length === 2 && value.every((x, axis) => x >= min[axis] && x <= max[axis]);
  }
  if (control.type === "order") {
    const { items } = control;
    return new Set(value).size === value.length && value.every((item) => item in items);
  }
  if (value.length !== 1) return false;
  if (control.type === "slider") return control.values.includes(value[0]);
  return value[0] in (control.type === "options" ? control.options : ["off", "on"]);
}

/** Whether the controls could have produced these settings. */
export function reachable(challenge: Challenge, settings: Settings): boolean {
  return challenge.controls.every(
    (control) => control.key in settings && allows(control, settings[control.key]),
  );
}

function allOrNothing(feedback: Feedback, score = Number(feedback.right)): Marking {
  const misconceptions = feedback.misconception ? [feedback.misconception] : [];
  return { score, passed: feedback.right, misconceptions, feedback };
}

function markChallenge(challenge: Challenge, settings: Settings = {}): Marking {
  if (reachable(challenge, settings)) return allOrNothing(challenge.judge(settings));
  return allOrNothing({ right: false, text: "The controls do not allow those settings." });
}

export interface CodeMarking extends Marking {
  /** The smallest case that fails, or -1. */
  failing: number;
  right: number;
}

export function markCode(task: CodingTask, outputs: Output[] = []): CodeMarking {
  const objections = task.cases.map((testCase, position) => {
    const output: Output | undefined = outputs[position];
    if (!output) return { text: "Your code gave no answer." };
    return "error" in output ? { text: `It threw ${output.error}` } : testCase.objectTo(output);
  });
  const failing = objections.findIndex(Boolean);
  const right = objections.filter((objection) => !objection).length;
  const objection = objections[failing];
  const failures = outputs.flatMap((output, at) =>
    objections[at] && "value" in output ? [{ at, output }] : [],
  );
  const cause = failures[0]?.at === failing ? task.diagnose(failures) : undefined;
  // No partial score: `return true` agrees with half of a yes-or-no test's cases.
  const feedback = objection
    ? {
        right: false,
        ...objection,
        ...cause,
        text: `${objection.text} ${cause?.text ?? ""}`.trim(),
      }
    : { right: true, text: `Your code agrees with the library on all ${right} cases.` };
  return { ...allOrNothing(feedback), failing, right };
}

export function mark(task: Task, answer: Answer): Marking {
  if (task.type === "quiz") return markQuiz(task, answer.moves);
  if (task.type === "code") return markCode(task, answer.outputs);
  return markChallenge(task, answer.settings);
}

/** The figure that a question leaves behind. */
export function settledFigure(question: Question): Figure {
  return question.reveal?.at(-1) ?? question.figure;
}

export function workedSolution(task: Task): Slide[] {
  if (task.type !== "quiz") return task.walkthrough();
  const slides = task.questions.map((question) => {
    const choice = question.choices?.find(({ key }) => key === question.answer);
    const figure = settledFigure(question);
    const pointer = question.reveal ? [] : (choice?.preview ?? []);
    return {
      text: question.because,
      figure: { ...figure, marks: [...(figure.marks ?? []), ...pointer] },
    };
  });
  return task.ending
    ? [...slides, { text: "That is the whole of it.", figure: task.ending }]
    : slides;
}

/** Whether some wrong choice in a quiz would show this misconception. */
export function canName(quiz: Quiz, misconception: Misconception): boolean {
  return quiz.questions.some(({ choices = [], answer, whyNot }) =>
    choices.some(({ key }) => key !== answer && whyNot(key).misconception === misconception),
  );
}
