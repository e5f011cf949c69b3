import type { LitElement } from "lit";
import { viewStyles } from "../../../views";
import { builtInExercise } from "../built-in";
import { teachersExercise } from "../custom/exercise";
import type { Exercise } from "../model/task";
import { type Score, Session } from "../session";
import { Card } from "./card";
import { handInStyles } from "./hand-in";
import { cardStyles } from "./styles";

export { watchProgress } from "../progress";
export { HandIn, handInStyles } from "./hand-in";

/** The element, whose attributes say which exercise to open. */
interface Host extends LitElement {
  name?: string | null;
  seed?: string | number | null;
  preset?: string | null;
  src?: string | null;
  definition?: unknown;
}

export const styles = [viewStyles, cardStyles, handInStyles];

async function fetchDefinition(src: string): Promise<string> {
  const response = await fetch(src).catch(() => undefined);
  if (response?.ok) return response.text();
  const cause = response
    ? `the server answered ${response.status}`
    : "the request failed. From a file or another site, put the JSON inside the element instead";
  throw new Error(`"src" could not be loaded from ${src}: ${cause}.`);
}

async function exerciseOf(host: Host): Promise<Exercise> {
  if (host.definition != null) return teachersExercise(host.definition);
  if (host.src) return teachersExercise(await fetchDefinition(host.src));
  if (host.name) return builtInExercise(host.name);
  // The element can start before the parser has reached the end of its JSON.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const inline = host.querySelector('script[type="application/json"]');
  if (inline) return teachersExercise(inline.textContent);
  throw new TypeError(
    'Say which exercise to show: give a "name", a "src", or JSON inside the element.',
  );
}

function seedOf({ seed }: Host): number | undefined {
  if (seed == null || seed === "") return undefined;
  if (/^\d+$/.test(String(seed)) && Number(seed) < 2 ** 32) return Number(seed);
  throw new RangeError(`"seed" must be a whole number from 0 to ${2 ** 32 - 1}, not "${seed}".`);
}

export async function openCard(host: Host): Promise<Card> {
  const onScore = (detail: Score): void => {
    host.dispatchEvent(new CustomEvent("score", { detail, bubbles: true, composed: true }));
    if (parent !== window) parent.postMessage({ type: "puffin-exercise-score", ...detail }, "*");
  };
  const options = { seed: seedOf(host), preset: host.preset || undefined, onScore };
  return new Card(host, new Session(await exerciseOf(host), options));
}
