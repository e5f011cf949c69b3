import type { TaskFigure } from "../model/figure";
import type { Case, CodingTask, Objection, Returned } from "../model/task";

export interface Listing {
  functionName: string;
  /** Everything up to the function's opening brace. */
  head: string;
  /** The body that the learner starts from. */
  stub: string;
  /** The solution's body in parts, each with its reason. */
  parts: [why: string, code: string][];
}

/** The starter, the solution, and the solution growing a part at a time. */
export function listingOf(
  { functionName, head, stub, parts }: Listing,
  example: Case,
): Pick<CodingTask, "type" | "functionName" | "starter" | "solution" | "example" | "walkthrough"> {
  const source = (body: string): string => `${head}\n${body.replace(/^(?=.)/gm, "  ")}\n}\n`;
  const upTo = (count: number): string =>
    source(
      parts
        .slice(0, count)
        .map(([, code]) => code)
        .join("\n"),
    );
  return {
    type: "code",
    functionName,
    example,
    starter: source(stub),
    solution: upTo(parts.length),
    walkthrough: () =>
      parts.map(([text], at) => ({ text, figure: example.figure, code: upTo(at + 1) })),
  };
}

/** Numbers have enough digits to show any difference that `agrees` objects to. */
export function written(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  return typeof value === "number" ? String(Number(value.toPrecision(9))) : String(value);
}

export function agrees(value: Returned["value"], expected: number | boolean): boolean {
  if (typeof value !== "number" || typeof expected !== "number") return value === expected;
  return Math.abs(value - expected) <= 1e-7 * Math.max(1, Math.abs(expected));
}

/** A function whose every call has one right value. */
export interface Formula<Args extends unknown[]> extends Listing {
  brief: string;
  hints: string[];
  /** Smallest first. */
  inputs: Args[];
  example: Args;
  /** The library's answer. */
  answer(...args: Args): number | boolean;
  figure(...args: Args): TaskFigure;
  /** What code with a well-known mistake would return. Its text follows "Every wrong answer is". */
  mistakes: (Objection & { answer(...args: Args): number | boolean })[];
}

export function formulaTask<Args extends unknown[]>(formula: Formula<Args>): CodingTask {
  const { brief, hints, inputs, mistakes } = formula;
  const caseOf = (args: Args): Case => {
    const expected = formula.answer(...args);
    return {
      args,
      call: `${formula.functionName}(${args.map(written).join(", ")})`,
      figure: formula.figure(...args),
      objectTo: ({ value }) =>
        agrees(value, expected)
          ? null
          : { text: `You returned ${written(value)}, and the library says ${written(expected)}.` },
    };
  };
  return {
    ...listingOf(formula, caseOf(formula.example)),
    brief,
    hints,
    cases: inputs.map(caseOf),
    diagnose(failures) {
      // A mistake must explain every failure, and most of the failures that it would cause must be there.
      const found = mistakes.find((mistake) => {
        const misled = inputs.filter(
          (args) => !agrees(mistake.answer(...args), formula.answer(...args)),
        );
        const explains = failures.every(({ at, output }) =>
          agrees(output.value, mistake.answer(...inputs[at])),
        );
        return explains && failures.length >= 0.6 * misled.length;
      });
      return (
        found && { text: `Every wrong answer is ${found.text}`, misconception: found.misconception }
      );
    },
  };
}
