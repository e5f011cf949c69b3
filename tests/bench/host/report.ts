import { groups as groupBy, mean } from "d3-array";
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
    if (withPeer) text += ` against ${peer.name}'s ${amount(peer.value, unit)}`;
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

/** A line for each target. */
export function summary(results: Result[]) {
  const lines = inOrder(results).flatMap(({ group, runtime, members }) => {
    const { title, each, mean: least = 0 } = groups[group];
    const outcomes = outcomesOf(members);
    if (each === undefined && outcomes.every(({ limit }) => limit === undefined)) return [];
    const ratios = outcomes.flatMap(({ peer }) => peer?.ratio ?? []);
    const geometric = Math.exp(mean(ratios, Math.log) ?? NaN);
    const short = outcomes.filter((outcome) => misses(group, outcome)).length;
    const faults = [
      outcomes.length < members.length && `${members.length - outcomes.length} failed`,
      geometric < least && "mean missed",
      short > 0 && `missed in ${short}`,
    ].filter(Boolean);
    const measured =
      each === undefined || ratios.length === 0
        ? ["", "", "each row's limit"]
        : [
            `${geometric.toFixed(2)}x`,
            `${Math.min(...ratios).toFixed(2)}x`,
            `${least ? `mean ${least}x, ` : ""}each ${Number(each.toFixed(2))}x`,
          ];
    return [[title, runtime, String(members.length), ...measured, faults.join(", ") || "met"]];
  });
  return table(["work", "in", "rows", "geometric mean", "lowest", "target", "result"], lines);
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
    return `### ${groups[group].title}\n\n${table(header, lines)}`;
  });
  return sections.join("\n\n");
}
