import { expect } from "vitest";
import { mark, workedSolution } from "../../../web/elements/exercise/model/marking";
import { spacePicture, treePicture } from "../../../web/elements/exercise/ui/pictures";
import { solved, untouched, wrongReplies } from "./learner";

function expectWords(text) {
  expect(text).toMatch(/^\S.*[.?!”]$/s);
  expect(text).not.toMatch(/undefined|NaN|null|Infinity|\[object| {2}|\w\.\.\s/);
}

function expectDrawable(figure) {
  const { plot, tree, bars, table } = figure;
  expect(plot ?? bars ?? table).toBeDefined();
  if (!plot) return;
  const { overlays, marks } = spacePicture(figure, { ...plot.axes, width: 400, height: 400 });
  for (const { row } of marks) expect(plot.points[row]).toBeDefined();
  expect(overlays.flatMap(({ shape }) => Object.values(shape).flat(2))).not.toContain(Number.NaN);
  if (!tree) return;
  const { nodes } = treePicture(figure);
  const keys = nodes.map(({ key }) => key);
  expect(nodes.filter(({ parent }) => parent !== null && !keys.includes(parent))).toEqual([]);
}

function expectSoundQuiz(quiz) {
  const { moves } = solved(quiz);
  for (const [at, question] of quiz.questions.entries()) {
    expectWords(question.prompt);
    [question.figure, ...(question.reveal ?? [])].forEach(expectDrawable);
    for (const reply of wrongReplies(question)) {
      const slip = [...moves.slice(0, at), reply];
      const { feedback } = mark(quiz, { moves: slip });
      expect(feedback.right).toBe(false);
      expectWords(feedback.text);
      const { score, passed } = mark(quiz, {
        moves: [...slip, ...moves.slice(quiz.predicts ? at + 1 : at)],
      });
      expect([score, passed]).toEqual([(moves.length - 1) / moves.length, false]);
    }
  }
}

/** The solution passes, the start and every wrong reply fail, and all can be read and drawn. */
export function expectSound(task) {
  const [best, idle] = [mark(task, solved(task)), mark(task, untouched(task))];
  expect(best).toMatchObject({ score: 1, passed: true, misconceptions: [] });
  expect(idle).toMatchObject({ score: 0, passed: false });
  expect(mark(task, {}).passed).toBe(false);
  [task.brief, best.feedback.text].forEach(expectWords);
  const slides = workedSolution(task);
  expect(slides.length).toBeGreaterThan(0);
  for (const { text, figure } of slides) {
    expectWords(text);
    expectDrawable(figure);
  }
  if (task.type === "quiz") expectSoundQuiz(task);
  else expectWords(idle.feedback.text);
}
