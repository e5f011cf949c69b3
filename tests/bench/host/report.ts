import { groups as groupBy, least, mean } from "d3-array";
import { groups } from "../groups";
import { fullName, type Outcome, type Result } from "../row";

const figure = (value: number) => String(Number(value.toPrecision(3)));

function amount(value: number, unit: Outcome["unit"]) {
  if (unit === "factor") return `${figure(value)}x`;
  const names = unit === "time" ? ["ns", "µs", "ms", "s"] : ["B", "KB", "MB"];
  const step = Math.max(0, Math.min(names.length - 1, Math.floor(Math.log10(value) / 3)));
  return `${figure(value / 1000 ** step)} ${names[step]}`;
}

function misses(group: string, { value, limit = Infinity, peer }: Outcome) {
  return value > limit || (peer !== undefined && peer.ratio < (groups[group].each ?? 0));
}

function cell(result: Result, withPeer: boolean) {
  if ("error" in result) return `FAILED: ${result.error}`;
  const { value, unit, peer, limit, note } = result.outcome;
  let text = amount(value, unit);
  if (peer) {
    const [ratio, low, high] = [peer.ratio, peer.low, peer.high].map((x) => x.toFixed(2));
    text = `${ratio}x${low === high ? "" : ` (${low}–${high})`}, ${text}`;
    if (withPeer) text += ` against ${amount(peer.value, unit)} (${peer.name})`;
  }
  if (limit !== undefined) text += ` (at most ${amount(limit, unit)})`;
  if (note) text += `; ${note}`;
  return misses(result.group, result.outcome) ? `${text} ✗` : text;
}

export const progressLine = (result: Result) => `${fullName(result)}:  ${cell(result, true)}`;

function table(header: string[], lines: string[][]) {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [header, header.map(() => "---"), ...lines].map(line).join("\n");
}

const inOrder = (results: Result[]) =>
  Object.keys(groups).flatMap((group) =>
    groupBy(
      results.filter((result) => result.group === group),
      ({ runtime }) => runtime,
    ).map(([runtime, members]) => ({ group, runtime, members })),
  );

const outcomesOf = (results: Result[]) => results.flatMap((r) => ("outcome" in r ? r.outcome : []));

const ratiosOf = (results: Result[]) =>
  outcomesOf(results).flatMap(({ peer }) => peer?.ratio ?? []);

const geometricMean = (ratios: number[]) => Math.exp(mean(ratios, Math.log) ?? NaN);

const meanAndLowest = (ratios: number[]) =>
  ratios.length === 0
    ? ["", ""]
    : [geometricMean(ratios), Math.min(...ratios)].map((ratio) => `${ratio.toFixed(2)}x`);

/** A line for each group that has a peer or a target. */
export function summary(results: Result[]) {
  const lines = inOrder(results).flatMap(({ group, runtime, members }) => {
    const { title, each, mean: leastMean } = groups[group];
    const outcomes = outcomesOf(members);
    const ratios = ratiosOf(members);
    const targets = [
      leastMean && `mean ${leastMean}x`,
      each && `each ${Number(each.toFixed(2))}x`,
      outcomes.some(({ limit }) => limit !== undefined) && "each row's limit",
    ].filter(Boolean);
    const short = outcomes.filter((outcome) => misses(group, outcome)).length;
    const faults = [
      outcomes.length < members.length && `${members.length - outcomes.length} failed`,
      geometricMean(ratios) < (leastMean ?? 0) && "mean missed",
      short > 0 && `missed in ${short}`,
    ].filter(Boolean);
    if (targets.length + ratios.length + faults.length === 0) return [];
    const verdict = [
      targets.join(", ") || "none",
      faults.join(", ") || (targets.length > 0 ? "met" : ""),
    ];
    return [[title, runtime, String(members.length), ...meanAndLowest(ratios), ...verdict]];
  });
  return table(["work", "in", "rows", "geometric mean", "lowest", "target", "result"], lines);
}

/** The worst row of each group in which a target is missed or a peer wins. */
export function shortfalls(results: Result[]) {
  const margin = ({ peer, limit = Infinity, value }: Outcome) => peer?.ratio ?? limit / value;
  const lines = Object.entries(groups).flatMap(([group, { title, mean: leastMean = 0 }]) => {
    const members = results
      .filter((result) => "outcome" in result)
      .filter((result) => result.group === group);
    const worst = least(members, ({ outcome }) => margin(outcome));
    if (!worst) return [];
    const isBeaten = !groups[group].each && margin(worst.outcome) < 1;
    const isMeanMissed = geometricMean(ratiosOf(members)) < leastMean;
    if (!isBeaten && !isMeanMissed && !misses(group, worst.outcome)) return [];
    const name = [worst.name, worst.column].filter(Boolean).join(", ");
    return [[title, name, cell(worst, false)]];
  });
  return lines.length > 0 ? table(["work", "its worst row", "result"], lines) : "Nowhere.";
}

/** The README's table, and the sizes. */
export function headlines(results: Result[]) {
  const lines = inOrder(results).flatMap(({ group, runtime, members }) => {
    const { headline } = groups[group];
    if (!headline || runtime !== "Node") return [];
    return [[headline.work, headline.peer, ...meanAndLowest(ratiosOf(members))]];
  });
  const sizes = results.flatMap((result) =>
    result.group === "download" && "outcome" in result
      ? `${amount(result.outcome.value, "bytes")} for ${result.name}`
      : [],
  );
  const header = ["work", "beside", "our speed, in geometric mean", "at worst"];
  return `${table(header, lines)}\n\nSizes: ${sizes.join("; ")}.`;
}

/** A table for each group. */
export function details(results: Result[]) {
  const sections = groupBy(inOrder(results), ({ group }) => group).map(([group, runs]) => {
    const members = runs.flatMap((run) => run.members);
    const columns = [...new Set(members.map(({ column }) => column))];
    const peers = new Set(outcomesOf(members).map(({ peer }) => peer?.name));
    const lines = groupBy(members, ({ name, runtime }) =>
      runs.length > 1 && runtime !== "Node" ? `${name}, in ${runtime}` : name,
    ).map(([name, cells]) => [
      name,
      ...columns.map((column) => {
        const result = cells.find((candidate) => candidate.column === column);
        return result ? cell(result, peers.size > 1) : "";
      }),
    ]);
    const header = ["", ...columns.map((column) => column ?? "result")];
    return `## ${groups[group].title}\n\n${table(header, lines)}`;
  });
  return sections.join("\n\n");
}
