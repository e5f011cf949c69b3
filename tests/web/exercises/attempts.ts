import { solved, untouched, wrongReplies } from "./learner";

function give(session, { moves, settings, code, outputs }) {
  for (const move of moves ?? []) session.reply(move);
  if (settings) {
    session.set(settings);
    session.check();
  }
  if (code) {
    session.write(code);
    session.handInRun(code, outputs);
  }
}

export const pass = (session) => give(session, solved(session.task));

/** In a quiz, gets only the first question wrong. */
export function fail(session) {
  const { task } = session;
  if (task.type !== "quiz") return give(session, untouched(task));
  const slip = wrongReplies(task.questions[0]).slice(0, 1);
  session.takeHint();
  give(session, { moves: [...slip, ...solved(task).moves.slice(task.predicts ? slip.length : 0)] });
}

/** Answers a quiz's first question, or has the right answer ready and does not check it. */
export function begin(session) {
  const { moves, settings, code } = solved(session.task);
  if (moves) session.reply(moves[0]);
  if (settings) session.set(settings);
  if (code) session.write(code);
}
