import { counted, quoted } from "./error";
import type { Row } from "./rows";

/** A line of the file that is not in the table. */
export interface LeftOutLine {
  line: number;
  text: string;
  reason: string;
}

/** How many lines are listed for each reason. All are counted. */
const LISTED = 200;

export class LeftOut {
  private readonly reasons = new Map<string, { count: number; lines: LeftOutLine[] }>();

  add({ cells, line }: Row, reason: string): void {
    const group = this.reasons.get(reason) ?? { count: 0, lines: [] };
    this.reasons.set(reason, group);
    if (group.count++ < LISTED) {
      group.lines.push({ line, text: cells.filter(Boolean).join(", ").slice(0, 200), reason });
    }
  }

  get count(): number {
    return [...this.reasons.values()].reduce((total, { count }) => total + count, 0);
  }

  get lines(): LeftOutLine[] {
    return [...this.reasons.values()].flatMap(({ lines }) => lines).sort((a, b) => a.line - b.line);
  }

  get notes(): string[] {
    return [...this.reasons].map(([reason, { count, lines }]) => {
      const listed = lines.slice(0, 3).map(({ line, text }) => `line ${line} ${quoted(text)}`);
      return `Left out ${counted(count, "line")} (${reason}): ${listed.join(", ")}${count > 3 ? ", …" : "."}`;
    });
  }
}
