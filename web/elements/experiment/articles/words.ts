export interface Word {
  /** As it was written. */
  text: string;
  /** In lower case, with no accents and no possessive ending. */
  key: string;
}

/** Words that hold a sentence together and have no subject. A rare one would outweigh those that do. */
const LITTLE_WORDS = new Set(
  `about above across after again against all also although am among an and another any are around as
  at be because been before being below between both but by can could did do does during each either
  ever every few for from had has have having he her here hers him his how however if in into is it
  its itself just many may me might more most much must my neither no nor not of off on once only onto
  or other our out over own same shall she should since so some such than that the their them
  themselves then there these they this those though through throughout to too toward towards under
  until up upon very was we were what when where whether which while who whom whose why will with
  within without would yet you your`.split(/\s+/),
);

export function wordsOf(text: string): Word[] {
  const found = text.matchAll(/([\p{L}\p{M}\p{N}]+)(?:['’]s\b)?/giu);
  return Array.from(found, ([, word]) => ({
    text: word,
    key: word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, ""),
  }));
}

/** False for little words, single letters, and numbers such as "1950s". */
export function counts({ key }: Word): boolean {
  return /^\p{L}{2,}$/u.test(key) && !LITTLE_WORDS.has(key);
}
