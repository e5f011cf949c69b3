import { type MarkedFile, markResults, RESULT_FILE_LIMIT } from "../exercises/results";
import { messageOf } from "../runtime/messages";

export type Submission = MarkedFile & { file: string };

/** The result files that a teacher has opened so far. */
export class Batch {
  /** In order of the learners' names. */
  submissions: Submission[] = [];
  refused: { file: string; reason: string }[] = [];
  private readonly namesByText = new Map<string, string>();

  /** Marks a file, or notes why it cannot be marked. One bad file never stops the others. */
  async add(file: File): Promise<void> {
    try {
      if (file.size > RESULT_FILE_LIMIT) {
        throw new Error(`It is over ${RESULT_FILE_LIMIT / 1e6} MB, too large to be a result file.`);
      }
      const text = await file.text();
      const twin = this.namesByText.get(text);
      if (twin) throw new Error(`It is the same as ${twin}, which is already marked.`);
      this.submissions.push({ ...markResults(text), file: file.name });
      this.submissions.sort((a, b) => a.learner.localeCompare(b.learner));
      this.namesByText.set(text, file.name);
    } catch (error) {
      this.refused.push({ file: file.name, reason: messageOf(error) });
    }
  }

  /** Each misconception with the number of files that show it, the commonest first. */
  misconceptions(): [title: string, count: number][] {
    const counts = new Map<string, number>();
    for (const { marks } of this.submissions) {
      for (const title of new Set(marks.flatMap((mark) => mark.misconceptions))) {
        counts.set(title, (counts.get(title) ?? 0) + 1);
      }
    }
    return [...counts].sort((a, b) => b[1] - a[1]);
  }
}
