import { KINDS } from "../../elements/exercise/catalogue";
import type { ExerciseMark } from "../../elements/exercise/results";
import { toCsv } from "../../share/keep/csv";
import type { Learner } from "./batch";

/** New columns go at the end, since a teacher's spreadsheet may refer to the others by place. */
const HEADER =
  "learner,file,exercise,title,kind,seed,preset,score,passed,tries,hints,solutions seen,misconceptions,problem,status,answered,saved,revision,earlier starts".split(
    ",",
  );

type Row = Record<string, string | number | undefined>;

function rowOf(mark: ExerciseMark): Row {
  const { title, seed, preset, tries, hints, problem, status, answered, revision } = mark;
  const hasFailed = mark.isMarked && !mark.isUnfinished;
  return {
    ...{ title, seed, preset, tries, hints, problem, status, answered, revision },
    exercise: mark.name,
    kind: mark.kind && KINDS[mark.kind],
    score: mark.isMarked ? Number(mark.score.toFixed(3)) : undefined,
    passed: mark.passed ? "yes" : hasFailed ? "no" : undefined,
    "solutions seen": mark.solutionsSeen,
    misconceptions: mark.misconceptions.join("; "),
    "earlier starts": mark.earlierStarts,
  };
}

/** A row for each learner's each exercise. Work with no verdict yet has none in `passed`. */
export function marksToCsv(learners: Learner[]): string {
  const rows = learners.flatMap(({ name, submissions, marks }): Row[] => {
    const file = submissions.map((submission) => submission.file).join("; ");
    const own = marks.length > 0 ? marks.map(rowOf) : [{ problem: "The file holds no exercises." }];
    return own.map((row) => ({ ...row, learner: name, file, saved: submissions.at(-1)?.saved }));
  });
  return toCsv(
    HEADER,
    rows.map((row) => HEADER.map((column) => row[column])),
  );
}
