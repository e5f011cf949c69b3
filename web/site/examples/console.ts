import { formatWithOptions } from "node-inspect-extracted";
import { tabulate } from "./tabulate";

export interface Line {
  level: "log" | "table" | "warn" | "error";
  text: string;
}

const MOST_LINES = 300;
const MOST_CHARACTERS = 30_000;
const CUT_NOTICE = "The rest of the output is left out.";

/** An error's stack would be a list of long, made-up addresses. */
const withoutStack = (value: unknown): unknown => (value instanceof Error ? String(value) : value);

const format = (...values: unknown[]): string =>
  formatWithOptions({ breakLength: 100, depth: 4 }, ...values.map(withoutStack));

/** A console that words things as Node's does, and falls silent once it has printed a few screens. */
export function createConsole(print: (line: Line) => void): Console {
  const left = { lines: MOST_LINES, characters: MOST_CHARACTERS };
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  let isCut = false;
  let indent = "";

  const write = (level: Line["level"], values: unknown[]): void => {
    if (isCut) return;
    const whole = format(...values).replace(/^/gm, indent);
    const lines = whole.slice(0, left.characters).split("\n").slice(0, left.lines);
    const text = lines.join("\n");
    isCut = text !== whole || left.lines === 0;
    left.lines -= lines.length;
    left.characters -= text.length;
    if (text || !isCut) print({ level, text });
    if (isCut) print({ level: "warn", text: CUT_NOTICE });
  };
  const log = (...values: unknown[]): void => write("log", values);
  const warn = (...values: unknown[]): void => write("warn", values);
  const error = (...values: unknown[]): void => write("error", values);
  const group = (...label: unknown[]): void => {
    if (label.length > 0) log(...label);
    indent += "  ";
  };
  const timeLog = (label = "default", ...values: unknown[]): void => {
    const start = timers.get(label);
    if (start === undefined) warn("There is no timer called %o.", label);
    else log("%s: %s ms", label, (performance.now() - start).toFixed(1), ...values);
  };

  return {
    ...console,
    log,
    info: log,
    debug: log,
    trace: log,
    dirxml: log,
    warn,
    error,
    dir: (value) => log(value),
    table: (data, columns) => {
      if (Object(data) !== data) log(data);
      else if (!isCut) write("table", [tabulate(data, columns, MOST_LINES)]);
    },
    assert: (holds, ...values) => holds || error("Assertion failed.", format(...values)),
    group,
    groupCollapsed: group,
    groupEnd: () => {
      indent = indent.slice(2);
    },
    count: (label = "default") => {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log("%s: %d", label, counts.get(label));
    },
    countReset: (label = "default") => counts.delete(label),
    time: (label = "default") => timers.set(label, performance.now()),
    timeLog,
    timeEnd: (label = "default") => {
      timeLog(label);
      timers.delete(label);
    },
  };
}
