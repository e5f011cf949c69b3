import { nameKey, parseResults, resultText, timeOf } from "../../elements/exercise/records/file";
import {
  type ExerciseMark,
  type Marked,
  markWork,
  mergeMarked,
  summarise,
} from "../../elements/exercise/results";
import { messageOf } from "../../platform/runtime/messages";

export interface Submission {
  file: string;
  learner: string;
  saved?: string;
  marked: Marked[];
}

/** One learner, with the best of all the files that bear their name. */
export interface Learner {
  name: string;
  /** The oldest is first. */
  submissions: Submission[];
  marks: ExerciseMark[];
}

function learnerOf(files: Submission[]): Learner {
  const submissions = files.toSorted((a, b) => timeOf(a.saved) - timeOf(b.saved));
  const marks = mergeMarked(submissions.flatMap(({ marked }) => marked)).map(summarise);
  return { name: submissions[submissions.length - 1].learner, submissions, marks };
}

/** The result files that a teacher has opened so far. */
export class Batch {
  /** In order of their names. */
  learners: Learner[] = [];
  refused: { file: string; reason: string }[] = [];
  private readonly namesByText = new Map<string, string>();

  /** Marks a file, or notes why it cannot be marked. One bad file never stops the others. */
  async add(file: File): Promise<void> {
    try {
      const text = await resultText(file);
      const twin = this.namesByText.get(text);
      if (twin) throw new Error(`It is the same as ${twin}, which is already marked.`);
      const { learner, saved, exercises } = parseResults(text);
      const submission = { file: file.name, learner, saved, marked: exercises.map(markWork) };
      // A file with no name, or with a name that two learners share, cannot be placed.
      const namesakes = this.learners.filter(({ name }) => nameKey(name) === nameKey(learner));
      const known = learner && namesakes.length === 1 ? namesakes[0] : undefined;
      this.replace(known, [learnerOf([...(known?.submissions ?? []), submission])]);
      this.namesByText.set(text, file.name);
    } catch (error) {
      this.refused.push({ file: file.name, reason: messageOf(error) });
    }
  }

  /** Makes one of a learner's files that of another learner with the same name. */
  separate(learner: Learner, submission: Submission): void {
    const others = learner.submissions.filter((other) => other !== submission);
    this.replace(learner, [learnerOf(others), learnerOf([submission])]);
  }

  /** Each misconception with the number of learners who show it, the commonest first. */
  misconceptions(): [title: string, count: number][] {
    const counts = new Map<string, number>();
    for (const { marks } of this.learners) {
      for (const title of new Set(marks.flatMap((mark) => mark.misconceptions))) {
        counts.set(title, (counts.get(title) ?? 0) + 1);
      }
    }
    return [...counts].sort((a, b) => b[1] - a[1]);
  }

  private replace(old: Learner | undefined, learners: Learner[]): void {
    this.learners = [...this.learners.filter((learner) => learner !== old), ...learners];
    this.learners.sort((a, b) => a.name.localeCompare(b.name));
  }
}
