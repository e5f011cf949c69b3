const NUMBER = String.raw`((?:over )?\$?-?\d(?:[\d,]*\d)?(?:\.\d+)?(?:%| [mb]illion)?)`;
const UNITS = { "%": 0.01, " million": 1e6, " billion": 1e9 };

/** Whether `printed` is `value`, rounded to the figures that it shows. */
function shows(printed: string, value: number): boolean {
  const [, over, dollar, digits, suffix] = printed.match(/^(over )?(\$)?([-\d,.]+)(.*)$/);
  const unit = UNITS[suffix] ?? 1;
  const number = Number(digits.replaceAll(",", "")) * unit;
  if (over) return value > number && value < 1;
  const place = dollar ? 100 : unit * 10 ** -(digits.split(".")[1]?.length ?? 0);
  // "4.3 billion" and "430 million" both have two figures.
  const slack = unit > 1 ? Math.max(place, number / 10) / 2 : place / 2;
  return Math.abs(number - value) <= slack * (1 + 1e-9);
}

/**
 * What is wrong with a caption. Each claim is some words, then a number for each "#" in them, then
 * any conditions that must hold if the caption has those words. Words that no claim covers are a
 * fault too, so a new sentence needs a check.
 */
export function faultsOf(caption: string, claims: [string, ...(number | boolean)[]][]): string[] {
  const faults = [];
  let unchecked = caption;
  for (const [words, ...facts] of claims) {
    const pattern = words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll("#", () => NUMBER);
    const match = unchecked.match(new RegExp(pattern));
    if (!match) continue;
    unchecked = unchecked.replace(match[0], "");
    const numbers = facts.filter((fact) => typeof fact === "number");
    if (facts.includes(false)) faults.push(`False: ${match[0]}`);
    for (const [at, printed] of match.slice(1).entries()) {
      if (!shows(printed, numbers[at]))
        faults.push(`${printed} is not ${numbers[at]}: ${match[0]}`);
    }
  }
  return /[\p{L}\d]/u.test(unchecked) ? [...faults, `Unchecked: ${unchecked.trim()}`] : faults;
}
