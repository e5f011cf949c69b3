import type { Experiment, LabFigure, Setting } from "../experiment";
import type { Settings, Value } from "../measuring/measurement";

/** What an author or a link asks for: the element's attributes, as they were written. */
export interface Request {
  name: string | null;
  seed: string | null;
  settings: string | null;
  figures: string | null;
  controls: string | null;
}

export interface Setup {
  seed: number;
  settings: Settings;
  figures: LabFigure[];
  /** The settings that the reader may change. */
  controls: string[];
}

const SETTINGS_VERSION = "1";
const LONGEST_SETTINGS = 8000;
const LARGEST_SEED = 2 ** 32 - 1;

/** The most coordinates in a trial: 64 MB of them in a worker, and a moment's work without one. */
export const ROOM = { worker: 2 ** 23, page: 2 ** 19 };

export function fits(experiment: Experiment, settings: Settings, room: number): boolean {
  return (experiment.size?.(settings) ?? 0) <= room;
}

export function readSeed(text: string | null): number {
  if (text === null) return 1;
  if (/^\s*\d{1,10}\s*$/.test(text) && Number(text) <= LARGEST_SEED) return Number(text);
  throw new RangeError(`The seed must be a whole number from 0 to ${LARGEST_SEED}.`);
}

function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

function checkName(name: string, known: string[], what: string): void {
  if (known.includes(name)) return;
  throw new TypeError(`${quoted(name)} is not a ${what} here. Choose from ${known.join(", ")}.`);
}

function readValue(key: string, text: string, setting: Setting): Value {
  const refuse = (expected: string): never => {
    throw new RangeError(`The setting ${key} cannot be ${quoted(text)}. It must be ${expected}.`);
  };
  if (setting.kind === "text") return setting.accepts(text) ? text : refuse(setting.expected);
  const listed = setting.values.slice(0, 12).join(", ") + (setting.values.length > 12 ? ", …" : "");
  return setting.values.find((value) => String(value) === text) ?? refuse(`one of ${listed}`);
}

/** Reads `key=value` pairs parted by spaces. Values are written as in a URL's query. */
export function readSettings(experiment: Experiment, text: string | null): Settings {
  if (text && text.length > LONGEST_SETTINGS) {
    throw new RangeError(`The settings are too long: the limit is ${LONGEST_SETTINGS} characters.`);
  }
  const pairs = new URLSearchParams(text?.replace(/\s+/g, "&") ?? "");
  if ((pairs.get("v") ?? SETTINGS_VERSION) !== SETTINGS_VERSION) {
    throw new RangeError("These settings need a newer release of Puffin Trees.");
  }
  pairs.delete("v");
  for (const key of pairs.keys()) checkName(key, Object.keys(experiment.settings), "setting");
  return Object.fromEntries(
    Object.entries(experiment.settings).map(([key, setting]) => {
      const given = pairs.get(key);
      return [key, given === null ? setting.initial : readValue(key, given, setting)];
    }),
  );
}

/** Defaults are written too, so that a later release with other defaults shows the same run. */
export function writeSettings(settings: Settings): string {
  const pairs = Object.entries({ v: SETTINGS_VERSION, ...settings });
  return new URLSearchParams(pairs.map(([key, value]) => [key, String(value)]))
    .toString()
    .replaceAll("&", " ");
}

function readNames(text: string | null, known: string[], what: string): string[] {
  const names = (text ?? "all").split(/[\s,]+/).filter(Boolean);
  if (names.includes("all")) return known;
  const chosen = new Set(names.filter((name) => name !== "none"));
  for (const name of chosen) checkName(name, known, what);
  return [...chosen];
}

/** Throws an error that names the cause if any part of the request is wrong. */
export function readRequest(experiment: Experiment, request: Request, room: number): Setup {
  const settings = readSettings(experiment, request.settings);
  if (!fits(experiment, settings, room)) {
    throw new RangeError(
      fits(experiment, settings, ROOM.worker)
        ? "These settings are too large to measure here, as this page allows no background worker. Ask for fewer points."
        : "These settings would not fit in memory. Ask for fewer points or dimensions.",
    );
  }
  const everyFigure = experiment.figures.map(({ name }) => name);
  const figures = readNames(request.figures || null, everyFigure, "figure").map(
    (name) => experiment.figures[everyFigure.indexOf(name)],
  );
  if (figures.length === 0) checkName("none", everyFigure, "figure");
  const controls = readNames(request.controls, Object.keys(settings), "control").filter((key) =>
    figures.some(({ measurement }) => measurement.uses.includes(key)),
  );
  return { seed: readSeed(request.seed), settings, figures, controls };
}

export function isLinkFor(name: string | null, search: string): boolean {
  return new URLSearchParams(search).get("experiment") === name;
}

/** Lays a share link's seed and settings over the author's, if the link is for this experiment. */
export function withLink(request: Request, search: string): Request {
  if (!isLinkFor(request.name, search)) return request;
  const link = new URLSearchParams(search);
  return {
    ...request,
    seed: link.get("seed") ?? request.seed,
    settings: link.get("settings") ?? request.settings,
  };
}
