import { runInNewContext } from "node:vm";
import { init } from "puffin-trees";
import { builtInExercise } from "../../../web/elements/exercise/built-in";
import { workerSource } from "../../../web/elements/exercise/sandbox/run";

await init();

/** A short run. For a long one: EXERCISE_SEEDS=300 npx vitest run tests/web/exercises. */
export const SEEDS = Array.from(
  { length: Number(process.env.EXERCISE_SEEDS ?? 12) },
  (_, at) => (at * 83_221) % 1_000_000,
);

export const make = (name, seed, preset?) => builtInExercise(name).make(seed, preset);

/** What the sandbox's own worker script sends back for this code. */
export function outputsOf(task, code) {
  const messages = [];
  const scope = { console: {}, postMessage: (message) => messages.push(structuredClone(message)) };
  scope.self = scope;
  runInNewContext(workerSource(task.functionName, code).script, scope);
  scope.onmessage({ data: structuredClone(task.cases.map(({ args }) => args)) });
  return messages.flatMap(({ output }) => output ?? []);
}

export const coded = (task, code) => ({ code, outputs: outputsOf(task, code) });

export function solved(task) {
  if (task.type === "quiz") return { moves: task.questions.map(({ answer }) => answer) };
  return task.type === "code" ? coded(task, task.solution) : { settings: task.solution };
}

export function untouched(task) {
  if (task.type === "quiz") return { moves: [] };
  return task.type === "code" ? coded(task, task.starter) : { settings: task.start };
}

export function wrongReplies({ choices, answer, alsoRight = [], tolerance = 0 }) {
  if (!choices) return [answer + tolerance + 0.5, answer - tolerance - 0.5];
  return choices.map(({ key }) => key).filter((key) => key !== answer && !alsoRight.includes(key));
}
