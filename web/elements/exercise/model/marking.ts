import type { Misconception } from "../misconceptions";
import type { Answer, Output, Reply, Settings } from "../records/schema";
import type { TaskFigure } from "./figure";
import type { Challenge, CodingTask, Control, Feedback, Question, Quiz, Slide, Task } from "./task";
import { listed } from "./words";

export interface Marking {
  /** From 0 to 1. */
  score: number;
  passed: boolean;
  misconceptions: Misconception[];
  /** On the latest reply, the settings or the smallest failing case. */
  feedback?: Feedback;
}

export interface QuizMarking extends Marking {
  /** The quiz as it goes on from the tied replies that were given. */
  quiz: Quiz;
  /** The question now being asked; the number of questions once all are answered. */
  position: number;
  /** Whether the first reply to each question was right. An undo does not change it. */
  firstReplies: boolean[];
}

function labelOf({ choices }: Question, reply: Reply): string {
  return `“${choices?.find(({ key }) => key === reply)?.label ?? reply}”`;
}

/** Why the answer is right, and what ties with it. */
function reasonOf(question: Question): string {
  const { because, answer, alsoRight = [] } = question;
  if (alsoRight.length === 0) return because;
  const tied = listed([answer, ...alsoRight].map((reply) => labelOf(question, reply)));
  return `${because} There is a tie, so ${tied} are ${alsoRight.length > 1 ? "all" : "both"} right.`;
}

export function judgeReply(question: Question, reply: Reply): Feedback {
  const { answer, choices, tolerance = 0, alsoRight = [], inUnits = Number } = question;
  const offered = choices ? choices.some(({ key }) => key === reply) : typeof reply === "number";
  if (!offered) return { right: false, text: "That is not a possible reply here." };
  const meant = choices ? reply : inUnits(Number(reply));
  const right = [answer, ...alsoRight].some((wanted) =>
    choices ? wanted === meant : Math.abs(Number(meant) - Number(wanted)) <= tolerance,
  );
  return right ? { right, text: reasonOf(question) } : { right, ...question.whyNot(meant) };
}

const branches = new WeakMap<Question, Map<Reply, Quiz>>();

/** The quiz that follows a tied reply. It is made once, as the moves are marked at every redraw. */
function branchOf(question: Question, reply: Reply): Quiz | undefined {
  if (!question.ifTied || !question.alsoRight?.includes(reply)) return undefined;
  const known = branches.get(question) ?? new Map<Reply, Quiz>();
  const quiz = known.get(reply) ?? question.ifTied(reply);
  branches.set(question, known.set(reply, quiz));
  return quiz;
}

export function markQuiz(dealt: Quiz, moves: (Reply | null)[] = []): QuizMarking {
  const firstReplies: boolean[] = [];
  const misconceptions = new Set<Misconception>();
  let quiz = dealt;
  let position = 0;
  let feedback: Feedback | undefined;
  for (const move of moves) {
    if (move === null) {
      const heldBack = feedback?.right === false && !quiz.predicts;
      if (!heldBack) position = Math.max(0, position - 1);
      feedback = undefined;
    } else if (position < quiz.questions.length) {
      quiz = branchOf(quiz.questions[position], move) ?? quiz;
      const question = quiz.questions[position];
      feedback = judgeReply(question, move);
      if (!quiz.predicts && question.alsoRight?.includes(move))
        feedback.text += ` We go on with ${labelOf(question, question.answer)}.`;
      firstReplies[position] ??= feedback.right;
      // A tie taken the other way after an undo can leave fewer questions.
      firstReplies.splice(quiz.questions.length);
      if (feedback.misconception) misconceptions.add(feedback.misconception);
      if (feedback.right || quiz.predicts) position++;
    }
  }
  const score = firstReplies.filter(Boolean).length / quiz.questions.length;
  const passed = score === 1;
  const shown = [...misconceptions];
  return { score, passed, misconceptions: shown, feedback, quiz, position, firstReplies };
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
  const cause = failures[0]?.at === failing ? task.diagnose(failures, outputs) : undefined;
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
export function settledFigure(question: Question): TaskFigure {
  return question.reveal?.at(-1) ?? question.figure;
}

export function workedSolution(task: Task): Slide[] {
  if (task.type !== "quiz") return task.walkthrough();
  const slides = task.questions.map((question) => {
    const choice = question.choices?.find(({ key }) => key === question.answer);
    const figure = settledFigure(question);
    const pointer = question.reveal ? [] : (choice?.preview ?? []);
    return {
      text: reasonOf(question),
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
