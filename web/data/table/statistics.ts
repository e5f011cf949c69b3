import { deviation, max, mean, median, min, mode, quantile, sum, variance } from "d3-array";

/** What a spreadsheet might show for a column of numbers: one value for each convention. */
export type Statistic = (numbers: number[]) => (number | undefined)[];

export const total: Statistic = (all) => [sum(all)];
export const average: Statistic = (all) => [mean(all)];
/** A pivot table's compact layout repeats every amount at each of its levels. */
export const grandTotal: Statistic = (all) => [1, 2, 3].map((levels) => sum(all) / levels);
/** Not worked out here, so believed only under a row that is. */
export const unchecked: Statistic = () => [];

const variances = (all: number[]): number[] =>
  [1, 1 - 1 / all.length].map((share) => share * (variance(all) ?? Number.NaN));
const quartile = (all: number[], share: number): number => quantile(all, share) ?? Number.NaN;

/** `anywhere` may stand among other words, as in North Total. `alone` must be the whole label. */
const LABELS: [anywhere: string, alone: string, statistic: Statistic][] = [
  ["grand total|gesamtergebnis|total g[eé]n[eé]ral|total geral|eindtotaal", "", grandTotal],
  [
    "(?:sub-?|sous-)?total(?:s|es?|t)?|sum|suma|summa|somme|soma|(?:zwischen|gesamt)?summe|gesamt|insgesamt|ergebnis|(?:sub)?totaal|razem|celkem|toplam|yhteensä|итого?|всего|[合小总總][計计]|합계",
    "all|overall|result|σ|∑",
    total,
  ],
  [
    "std?\\.? ?err(?:or)?|standard error",
    "se|sem",
    (all) => [(deviation(all) ?? 0) / all.length ** 0.5],
  ],
  [
    "st(?:andar)?d?\\.? ?dev(?:iation|p)?|standardabweichung|[eé]cart[- ]type",
    "std|s\\.?d|stabw",
    (all) => variances(all).map(Math.sqrt),
  ],
  [
    "averages?|avg|means?|mittelwert|durchschnitt|moyenne|promedio|gemiddelde|среднее|平均",
    "m[eé]dia|ø",
    average,
  ],
  ["m[eé]dian[ae]?", "50%|q2", (all) => [median(all)]],
  ["variance|varianz", "varp?", variances],
  ["minimum|lowest", "(?:.* )?min|smallest", (all) => [min(all)]],
  ["maximum|highest", "(?:.* )?max|largest", (all) => [max(all)]],
  ["count|anzahl", "n", (all) => [all.length]],
  ["(?:lower|first|1st) quartile", "25%|q1", (all) => [quartile(all, 0.25)]],
  ["(?:upper|third|3rd) quartile", "75%|q3", (all) => [quartile(all, 0.75)]],
  ["interquartile range", "iqr", (all) => [quartile(all, 0.75) - quartile(all, 0.25)]],
  ["", "range", (all) => [quartile(all, 1) - quartile(all, 0)]],
  ["", "mode", (all) => [mode(all)]],
  [
    "skew(?:ness)?|kurt(?:osis)?|confidence|percentile|coefficient of variation",
    "cv|rsd|95% ci",
    unchecked,
  ],
];

function pattern(anywhere: string[], alone: string[]): RegExp {
  const [inner, whole] = [anywhere, alone].map(
    (words) => words.filter(Boolean).join("|") || "(?!)",
  );
  return new RegExp(
    `(?:^|[ (_])(?:${inner})(?:$|[ .:()_])|^(?:${whole})\\.?(?: ?\\(.*\\))?:?$`,
    "i",
  );
}

const PATTERNS = LABELS.map(([anywhere, alone]) => pattern([anywhere], [alone]));
const ANY = pattern(
  LABELS.map(([anywhere]) => anywhere),
  LABELS.map(([, alone]) => alone),
);

/** The statistic that a label such as “North Total” or “Std dev” claims to be. */
export function statisticNamed(label: string): Statistic | undefined {
  if (label.length > 60 || !ANY.test(label)) return undefined;
  return LABELS[PATTERNS.findIndex((each) => each.test(label))][2];
}
