import type { IndexKind, IndexSettings } from "../scene";
import type { Moment } from "./moment";
import { figure, INDEX_TITLES } from "./words";

type Phrase = (settings: IndexSettings) => string;

const leaves: Phrase = ({ leafSize }) => (leafSize ? `leaves of ${leafSize}` : "");

/** The settings that each kind reads, in words. */
const PHRASES: Record<IndexKind, Phrase[]> = {
  "point-kd": [
    ({ build }) => (build === "insert" ? "built one at a time" : "built from medians"),
    ({ bound }) => `pruned by the ${bound === "plane" ? "cut" : "cell"}`,
    ({ check }) => `checked on the way ${check === "descending" ? "down" : "back"}`,
  ],
  kd: [
    leaves,
    ({ splitAxis }) => (splitAxis === "cycle" ? "axes in turn" : "the widest axis"),
    ({ splitValue }) => `cut at the ${splitValue}`,
  ],
  ball: [leaves],
  rp: [
    leaves,
    ({ trees }) => `${trees} tree${trees === 1 ? "" : "s"}`,
    ({ budget }) => (budget ? `a budget of ${budget}` : ""),
    ({ seed }) => `seed ${seed}`,
  ],
  brute: [],
};

/** Names one of the indexes that stand side by side, with whatever tells it from its own kind. */
export function titleAmong({ run: { settings } }: Moment, all: Moment[]): string {
  const { kind, alpha, defeatist } = settings;
  const differs = (phrase: Phrase): boolean =>
    all.some(({ run }) => run.settings.kind === kind && phrase(run.settings) !== phrase(settings));
  const differences = PHRASES[kind].filter(differs).map((phrase) => phrase(settings));
  const manner = defeatist ? "defeatist" : alpha > 1 && `α = ${figure(alpha)}`;
  return [INDEX_TITLES[kind], ...differences, kind !== "brute" && manner]
    .filter(Boolean)
    .join(", ");
}
