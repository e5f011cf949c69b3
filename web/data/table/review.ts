import { counted } from "../../platform/words";
import { quoted } from "./error";
import type { Row } from "./rows";

/** A line of the file that is left out, or that is kept in doubt. */
export interface Flagged {
  line: number;
  cells: string[];
}

/** The lines that were left out, or kept, for one reason. */
export interface Finding {
  reason: string;
  isKept: boolean;
  count: number;
  listed: Flagged[];
}

/** The user's word on a stretch of lines, or on all that were flagged for one reason. */
export type Ruling = { keep: boolean } & ({ from: number; to: number } | { reason: string });

/** All lines are counted, but a finding lists only so many cells. */
const LISTED_CELLS = 100_000;

/** Records every choice about a line, and lets the latest ruling overrule it. */
export class Review {
  readonly findings: Finding[] = [];

  constructor(private readonly rulings: Ruling[] = []) {}

  ruling(line: number, reason?: string): boolean | undefined {
    if (this.rulings.length === 0) return undefined;
    return this.rulings.findLast((each) =>
      "reason" in each ? each.reason === reason : each.from <= line && line <= each.to,
    )?.keep;
  }

  add({ cells, line }: Row, reason: string, isKept: boolean): void {
    let finding = this.findings.find((each) => each.reason === reason && each.isKept === isKept);
    if (!finding) {
      finding = { reason, isKept, count: 0, listed: [] };
      this.findings.push(finding);
    }
    if (finding.count++ * cells.length < LISTED_CELLS) finding.listed.push({ line, cells });
  }
}

export function describeFinding({ reason, isKept, count, listed }: Finding): string {
  const examples = listed
    .slice(0, 3)
    .map(({ line, cells }) => `line ${line} ${quoted(cells.filter(Boolean).join(", "))}`);
  const choice = `${isKept ? "Kept" : "Left out"} ${counted(count, "line")}`;
  return `${choice} (${reason}): ${examples.join(", ")}${count > 3 ? ", …" : "."}`;
}
