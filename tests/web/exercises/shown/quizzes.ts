import assert from "node:assert/strict";
import { judgeReply, markQuiz } from "../../../../web/elements/exercise/model/marking";
import {
  pinpointsOf,
  spacePicture,
  treePicture,
} from "../../../../web/elements/exercise/ui/pictures";
import { assertTrue } from "./claims";
import { circleOf, ringed } from "./page";
import { repliesTo } from "./replies";

function sizeOf({ kind, corners, radii, x, y }) {
  if (kind === "ellipse") return radii[0];
  const sides = corners ? [0, 1].map((axis) => corners.map((corner) => corner[axis])) : [x, y];
  return Math.max(...sides.map((ends) => Math.max(...ends) - Math.min(...ends)));
}

/** Whatever the words point at is in the picture, and so is each choice that can be picked there. */
function assertVisible({ prompt, figure, choices = [], hints }) {
  const { plot, tree, query, absent = [] } = figure;
  if (!plot) return;
  const { x, y } = plot.axes;
  const isInSight = ([u, v]) => u >= x[0] && u <= x[1] && v >= y[0] && v <= y[1];
  const { overlays } = spacePicture(figure, { x, y, width: 300, height: 300 });
  if (/outlined/.test(prompt)) {
    const outlines = overlays.filter(
      ({ role, shape }) => ["current", "judged"].includes(role) && shape.kind !== "line",
    );
    assert(
      outlines.length === 1 && (sizeOf(outlines[0].shape) > 0 || pinpointsOf(figure).length > 0),
    );
  }
  assert.equal(
    /shrunk to the dot/.test(prompt),
    /Prune or visit/.test(prompt) && pinpointsOf(figure).length > 0,
  );
  if (/^Which box is entered next/.test(prompt)) {
    const isInPlay = ({ node }) =>
      figure.states.get(tree.parent[node]) === "visited" && !figure.states.has(node);
    assert(
      choices.filter(isInPlay).every(({ node }) => figure.marks.some(({ cell }) => cell === node)),
    );
  }
  if (/ringed/.test(prompt)) assert(ringed(figure, "selected").length > 0);
  if (/the query/.test(prompt)) assert(isInSight(query));
  if (/^The radius is/.test(prompt) && /dashed circle/.test(hints.join()))
    assert(
      circleOf(figure, "reach") < circleOf(figure, "radius") || circleOf(figure, "reach") === 0,
    );
  const spots = choices.flatMap(({ point, at }) =>
    point === undefined ? (at ? [at] : []) : [plot.points[point]],
  );
  assert(spots.every(isInSight) && !choices.some(({ point }) => absent.includes(point)));
  for (const [, number] of [prompt, ...choices.map(({ label }) => label)]
    .join()
    .matchAll(/(?:box|ball) (\d+)/gi)) {
    assert(
      tree && treePicture(figure).nodes.some(({ label }) => label?.match(/\d+/)[0] === number),
    );
  }
}

/**
 * Takes a quiz from the page alone. Just the replies that are worked out must be right, and all
 * that is said must be true. `turn` varies which of the tied replies is given. Returns how many tied.
 */
export function take(quiz, turn = 0) {
  const { brief, hints } = quiz;
  const said = [];
  let ties = 0;
  for (let marking = markQuiz(quiz); marking.position < marking.quiz.questions.length; ) {
    const question = marking.quiz.questions[marking.position];
    const { prompt, figure, choices } = question;
    const page = { brief, hints, prompt, figure, choices, said };
    assertVisible(page);
    assertTrue([prompt, ...(choices ?? []).map(({ label }) => label)].join(" "), page);
    const right = repliesTo(page);
    const isTie = right.length > 1 && !/thousand/.test(prompt);
    ties += Number(isTie);
    for (const reply of choices?.map(({ key }) => key) ?? [
      ...right,
      3 * Math.max(...right.map(Number)) + 9,
    ]) {
      const isRight = right.includes(reply);
      const feedback = isRight
        ? markQuiz(quiz, [...said, reply]).feedback
        : judgeReply(question, reply);
      assert.equal(feedback.right, isRight, `${prompt} ${reply}: ${feedback.text}`);
      if (isRight) assert.equal(feedback.text.includes("There is a tie"), isTie, feedback.text);
      assertTrue(feedback.text, { ...page, choice: choices?.find(({ key }) => key === reply) });
    }
    said.push(right[(turn + said.length) % right.length]);
    marking = markQuiz(quiz, said);
  }
  assert(markQuiz(quiz, said).passed);
  return ties;
}
