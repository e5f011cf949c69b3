import { deviation } from "d3-array";
import type { Examined } from "../../data/table/read";
import { suggestColumns } from "../../data/table/suggest";
import type { Column, Table } from "../../data/table/types";
import {
  columnSettings,
  featuresAmong,
  LIMITS,
  lacking,
  type SceneInput,
  withAxis,
} from "../../scene";
import { withoutSlips } from "./spellings";

/** The part that each column plays, by name. "" is none. */
export interface Choice {
  x: string;
  y: string;
  target: string;
  names: string;
  /** Searched, but not drawn. */
  others: string[];
  /** Unset, it follows the features. */
  standardize?: boolean;
  /** Whether “yes” and “Yes” are one class. */
  joinsSpellings: boolean;
}

/** Past this ratio of spreads, one feature all but decides who is nearest. */
const MOST_UNEQUAL_SPREAD = 5;

export function firstChoice(table: Table): Choice {
  const { features, target = "", names = "" } = suggestColumns(table);
  return {
    x: features[0] ?? "",
    y: features[1] ?? "",
    target,
    names,
    others: [],
    joinsSpellings: true,
  };
}

/** Choosing one axis's column for the other swaps them, and no column predicts itself. */
export function changeChoice(choice: Choice, change: Partial<Choice>): Choice {
  const next = { ...choice, ...change };
  if (next.x === next.y)
    [next.x, next.y] = withAxis([choice.x, choice.y], change.x ? 0 : 1, next.x);
  if (next.x === "") return choice;
  if (next.target === next.x) next.target = "";
  next.others = next.others.filter((name) => ![next.x, next.y, next.target].includes(name));
  return next;
}

/** The same choice for a new reading of the file, in which names and kinds may have changed. */
export function carryChoice(choice: Choice, from: Examined, to: Examined): Choice {
  const { columns } = to.table;
  const byName = new Map(columns.map((column) => [column.name, column]));
  const byPlace = new Map(columns.map((column, at) => [to.accounts[at].at, column]));
  const places = new Map(from.table.columns.map(({ name }, at) => [name, from.accounts[at].at]));
  const successor = (name: string): Column | undefined =>
    byName.get(name) ?? byPlace.get(places.get(name) ?? -1);
  const numbers = (names: string[]): string[] =>
    names
      .flatMap((name) => successor(name) ?? [])
      .flatMap(({ name, kind }) => (kind === "number" ? name : []));

  const first = firstChoice(to.table);
  const target = successor(choice.target)?.name ?? "";
  const spare = [first.x, first.y].filter(
    (name) => name !== target && !numbers([choice.x, choice.y]).includes(name),
  );
  const [x = spare.shift() ?? ""] = numbers([choice.x]);
  const [y = (choice.y && spare.shift()) || ""] = numbers([choice.y]);
  if (x === "") return first;
  const names = successor(choice.names)?.name ?? "";
  return changeChoice(first, { ...choice, x, y, target, names, others: numbers(choice.others) });
}

function chosenIn({ x, y, others }: Choice): string[] {
  return y === "" ? [x] : [x, y, ...others].slice(0, LIMITS.dimensions);
}

export function featuresOf(choice: Choice): string[] {
  return featuresAmong(chosenIn(choice), choice.target);
}

function named(table: Table, names: string[]): Column[] {
  const wanted = new Set(names);
  return table.columns.filter(({ name }) => wanted.has(name));
}

/** The rows that have no place in the feature space, as they lack a feature. */
export function incompleteRows(table: Table, choice: Choice): number[] {
  const lacks = lacking(named(table, featuresOf(choice)), table.columns[0].values.length);
  const rows = [];
  for (let row = lacks.indexOf(1); row >= 0; row = lacks.indexOf(1, row + 1)) rows.push(row);
  return rows;
}

export function isStandardized(table: Table, choice: Choice): boolean {
  if (choice.standardize !== undefined) return choice.standardize;
  const spreads = named(table, featuresOf(choice))
    .map(({ values }) => deviation(values.slice(0, 2000) as number[]) ?? 0)
    .filter((spread) => spread > 0);
  return Math.max(...spreads) > MOST_UNEQUAL_SPREAD * Math.min(...spreads);
}

export function sceneOf(table: Table, name: string, choice: Choice): SceneInput {
  const { target, names, joinsSpellings } = choice;
  const columns = table.columns.map((column) =>
    joinsSpellings && column.name === target ? withoutSlips(column) : column,
  );
  return {
    // The notes quote lines that were left out, which must not travel with the scene.
    data: { columns, name },
    ...columnSettings(chosenIn(choice), target),
    target,
    names,
    scale: isStandardized(table, choice) ? "standard" : "raw",
  };
}
