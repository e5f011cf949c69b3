import * as v from "valibot";
import { toCsv } from "../keep/csv";
import { describeIssue } from "../scene/parse";
import { builtInExercise } from "./built-in";
import { catalogue, KINDS, type Kind } from "./catalogue";
import { MISCONCEPTIONS } from "./misconceptions";
import { mark } from "./model/marking";
import {
  LIMITS,
  RESULTS_FORMAT,
  RESULTS_VERSION,
  type ResultFile,
  resultFileSchema,
} from "./records/schema";
import { teachersExercise } from "./teacher/exercise";

export const RESULT_FILE_LIMIT = LIMITS.fileBytes;

export interface ExerciseMark {
  name: string;
  title: string;
  /** Undefined if the exercise is not known. */
  kind?: Kind;
  seed: number;
  preset?: string;
  /** Worked out again from the seed and the answer. */
  score: number;
  passed: boolean;
  /** As the file reports them. */
  tries: number;
  hints: number;
  solutionsSeen: number;
  misconceptions: string[];
  code?: string;
  /** Why it could not be marked. */
  problem?: string;
}

export interface MarkedFile {
  learner: string;
  marks: ExerciseMark[];
}

function parseResults(text: string): ResultFile {
  if (text.length > RESULT_FILE_LIMIT) {
    throw new RangeError(
      `It is over ${RESULT_FILE_LIMIT / 1e6} MB, too large to be a result file.`,
    );
  }
  let file: Partial<ResultFile> | null;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw new TypeError("It is not JSON, so it is not a result file, or it has been cut short.");
  }
  if (file?.format !== RESULTS_FORMAT) throw new TypeError("It is not a Puffin Trees result file.");
  if (file.version !== RESULTS_VERSION) {
    throw new TypeError(
      `Its "version" is not ${RESULTS_VERSION}, the newest that this release can open.`,
    );
  }
  const result = v.safeParse(resultFileSchema, file, { abortEarly: true });
  if (!result.success) throw new TypeError(`It is damaged: ${describeIssue(result.issues[0])}`);
  return result.output;
}

function titlesOf(ids: string[]): string[] {
  return Object.entries(MISCONCEPTIONS).flatMap(([id, { title }]) =>
    ids.includes(id) ? [title] : [],
  );
}

function markEntry(entry: ResultFile["exercises"][number]): ExerciseMark {
  const { name, definition, seed, preset, answer, tries, hints, solutionsSeen } = entry;
  const reported = { seed, preset, tries, hints, solutionsSeen, code: answer.code };
  try {
    const exercise =
      definition === undefined ? builtInExercise(name) : teachersExercise(definition);
    const { score, passed, misconceptions } = mark(
      exercise.make(seed, preset, entry.revision ?? 1),
      answer,
    );
    const { title, kind } = exercise;
    return {
      ...reported,
      name: exercise.name,
      title,
      kind,
      score,
      passed,
      misconceptions: titlesOf([...misconceptions, ...entry.misconceptions]),
    };
  } catch (error) {
    const isKnown = definition !== undefined || catalogue.some((known) => known.name === name);
    const problem = isKnown ? (error as Error).message : "This release has no such exercise.";
    return { ...reported, name, title: name, score: 0, passed: false, misconceptions: [], problem };
  }
}

/** Makes each exercise again from its seed and marks the answer. No learner's code is run. */
export function markResults(text: string): MarkedFile {
  const { learner, exercises } = parseResults(text);
  // An exercise counts once, however many times a file lists it.
  const entries = new Map(exercises.map((entry) => [entry.name, entry]));
  const marks = new Map(
    [...entries.values()].map(markEntry).map((marked) => [marked.name, marked]),
  );
  const place = ({ name }: ExerciseMark): number =>
    catalogue.findIndex((known) => known.name === name) >>> 0;
  return { learner, marks: [...marks.values()].sort((a, b) => place(a) - place(b)) };
}

/** A row for each learner's each exercise. */
export function marksToCsv(files: (MarkedFile & { file: string })[]): string {
  const header =
    "learner,file,exercise,title,kind,seed,preset,score,passed,tries,hints,solutions seen,misconceptions,problem";
  const rows = files.flatMap(({ learner, file, marks }) =>
    marks.length === 0
      ? [[learner, file, ...Array(11).fill(""), "The file holds no exercises."]]
      : marks.map((each) => [
          learner,
          file,
          each.name,
          each.title,
          each.kind && KINDS[each.kind],
          each.seed,
          each.preset,
          Number(each.score.toFixed(3)),
          each.passed ? "yes" : "no",
          each.tries,
          each.hints,
          each.solutionsSeen,
          each.misconceptions.join("; "),
          each.problem,
        ]),
  );
  return toCsv(header.split(","), rows);
}
