import { counts, type Word, wordsOf } from "./words";

/** What people call some places, where the title does not say it. */
const OTHER_NAMES: Record<string, string[]> = {
  "Antigua and Barbuda": ["Antigua"],
  "Bosnia and Herzegovina": ["Bosnia"],
  Burma: ["Myanmar"],
  "Cabo Verde": ["Cape Verde"],
  "Cote d'Ivoire": ["Ivory Coast"],
  "Czech Republic": ["Czechia"],
  "Democratic Republic of the Congo": ["Democratic Republic of Congo", "DR Congo", "DRC"],
  "European Union": ["EU"],
  "Falkland Islands (Islas Malvinas)": ["Falklands"],
  "Federated States of Micronesia": ["Micronesia"],
  "Gaza Strip": ["Gaza"],
  "Holy See (Vatican City)": ["Vatican"],
  Netherlands: ["Holland"],
  "Saint Helena, Ascension, and Tristan da Cunha": ["Saint Helena", "Tristan da Cunha"],
  "Saint Kitts and Nevis": ["Saint Kitts"],
  "Saint Vincent and the Grenadines": ["Saint Vincent"],
  "Sao Tome and Principe": ["Sao Tome"],
  "South Georgia and South Sandwich Islands": ["South Georgia"],
  Swaziland: ["Eswatini"],
  "Timor-Leste": ["East Timor"],
  "Trinidad and Tobago": ["Trinidad"],
  Turkey: ["Turkiye"],
  "United Arab Emirates": ["UAE"],
  "United Kingdom": ["UK", "Britain"],
  "United States": ["USA"],
};

/** The one title that is an everyday word too. */
const WORLD = "World";

function keysOf(words: readonly Word[]): string[] {
  return words.map(({ key }) => (key === "st" ? "saint" : key));
}

/** "Congo (Brazzaville)" may be written without its brackets, and "The Gambia" without its article. */
function namesOf(title: string): string[][] {
  const short = title.replace(/^The |\(.*\)/g, "");
  return [title, short, ...(OTHER_NAMES[title] ?? [])].map((name) => keysOf(wordsOf(name)));
}

/** "the largest in the world" and "World War II" do not ask for the article on the world. */
function meansWorld(words: readonly Word[]): boolean {
  return (
    words.filter(counts).length === 1 ||
    words.some(({ text }, at) => text === WORLD && words[at + 1]?.key !== "war")
  );
}

/**
 * The titles that a sentence names, and its other words. The longest name wins, so "Papua New
 * Guinea" does not name Guinea.
 */
export function findNames(
  sentence: string,
  titles: readonly string[],
): { named: string[]; rest: Word[] } {
  const words = wordsOf(sentence.replaceAll("&", " and "));
  const keys = keysOf(words);
  const names = titles
    .filter((title) => title !== WORLD)
    .flatMap((title) => namesOf(title).map((name) => ({ title, name })))
    .sort((one, other) => other.name.length - one.name.length);
  const named = new Set<string>();
  const rest: Word[] = [];
  for (let at = 0; at < words.length; ) {
    const match = names.find(({ name }) => name.every((key, step) => key === keys[at + step]));
    if (match) named.add(match.title);
    else rest.push(words[at]);
    at += match?.name.length ?? 1;
  }
  if (named.size === 0 && keys.includes("world") && meansWorld(words)) named.add(WORLD);
  return { named: [...named], rest };
}
