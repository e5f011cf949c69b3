import { counted } from "../../../platform/words";

const formatter = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
  new Intl.NumberFormat("en-US", options).format;

const [twoFigures, threeFigures] = [2, 3].map((figures) =>
  formatter({ maximumSignificantDigits: figures }),
);

export const whole = formatter({ maximumFractionDigits: 0 });
/** For ticks: 1K, 2.5M. */
export const short = formatter({ notation: "compact", maximumSignificantDigits: 3 });
const DOLLARS = { style: "currency", currency: "USD" } as const;
const wholeDollars = formatter({ ...DOLLARS, maximumFractionDigits: 0 });
/** For ticks: $250K. */
export const priceTick = formatter({
  ...DOLLARS,
  notation: "compact",
  maximumSignificantDigits: 3,
});
/** For sentences: 1 thousand, 2.5 million. */
const spelled = formatter({
  notation: "compact",
  compactDisplay: "long",
  maximumSignificantDigits: 2,
});

/** A measured amount, to no more figures than a reader can use. */
export function amount(value: number): string {
  if (value >= 1e6) return spelled(value);
  return value < 10 ? twoFigures(value) : whole(value);
}

/** Never rounds to "0%" or "100%" a share that is neither. */
export function percent(share: number): string {
  const margin = Math.min(Math.abs(share), Math.abs(1 - share));
  if (margin < 1e-12 || margin >= 0.01) return `${whole(100 * share)}%`;
  if (share < 0.5) return `${formatter({ maximumSignificantDigits: 1 })(100 * share)}%`;
  return share < 1 && margin < 0.001 ? "over 99.9%" : `${threeFigures(100 * share)}%`;
}

export function times(ratio: number): string {
  return `${ratio < 2 ? threeFigures(ratio) : amount(ratio)} times`;
}

export function dollars(value: number): string {
  return wholeDollars(Math.round(value / 100) * 100 || 0);
}

/** A measured amount with its unit: "1 step", "2.5 steps". */
export function amountOf(value: number, one: string, many?: string): string {
  return counted(value, one, many, amount);
}
