import { parse } from "yaml";
import { catalogue as exercises } from "../../elements/exercise/catalogue";
import { catalogue as experiments } from "../../elements/experiment/catalogue";
import { changeScene, parseControls, parseScene, type SceneInput } from "../../scene";
import { attributes, Markup, markup } from "./markup";

/** A live figure as a page describes it. Tests read these to check what the prose says of them. */
export interface Figures {
  explorers: Map<string, SceneInput>;
  experiments: Record<string, string>[];
  exercises: string[];
  diagrams: string[];
}

type Fence = (source: string, found: Figures, inline: (text: string) => string) => Markup;

function figure(element: Markup, caption: string, size: string): Markup {
  const text = caption ? markup`<figcaption>${new Markup(caption)}</figcaption>` : "";
  return markup`<figure class="${size}">${element}${text}</figure>\n`;
}

function requireKnown(name: string, catalogue: readonly { name: string }[]): void {
  if (!catalogue.some((entry) => entry.name === name)) {
    throw new Error(`There is no experiment or exercise called "${name}".`);
  }
}

/** The fenced blocks that become live elements, by the word after the fence. Each holds YAML. */
export const fences: Record<string, Fence | undefined> = {
  explorer(source, found, inline) {
    const { id, controls = "none", caption = "", ...scene } = parse(source);
    if (!id || found.explorers.has(id)) throw new Error(`A figure needs its own id:\n${source}`);
    parseScene(scene);
    found.explorers.set(id, scene);
    const hasTwoPanes = parseControls(controls).has("tree") || scene.compare;
    const settings = attributes({ id: `figure-${id}`, controls, scene: JSON.stringify(scene) });
    const element = markup`<puffin-explorer${settings}></puffin-explorer>`;
    return figure(element, inline(caption), hasTwoPanes ? "wide" : "narrow");
  },

  experiment(source, found, inline) {
    const { caption = "", ...settings } = parse(source);
    requireKnown(settings.name, experiments);
    found.experiments.push(settings);
    const isOneChart = /^\S+$/.test(settings.figures ?? "");
    const element = markup`<puffin-experiment${attributes(settings)}></puffin-experiment>`;
    return figure(element, inline(caption), isOneChart ? "narrow" : "wide");
  },

  diagram(source, found, inline) {
    const { name, caption = "" } = parse(source);
    if (!["angle", "gaps"].includes(name)) throw new Error(`There is no diagram called "${name}".`);
    found.diagrams.push(name);
    return figure(markup`<puffin-${name}></puffin-${name}>`, inline(caption), "diagram");
  },

  exercise(source, found) {
    const { name, ...settings } = parse(source);
    requireKnown(name, exercises);
    found.exercises.push(name);
    const all = attributes({ id: name, name, ...settings });
    return markup`<puffin-exercise class="wide"${all}></puffin-exercise>\n`;
  },
};

/** The opening tag of a button in the prose that makes `change`, a YAML mapping, to a figure. */
export function changeButton(id: string, change: string, found: Figures): Markup {
  const scene = found.explorers.get(id);
  if (!scene) throw new Error(`No figure "${id}" comes before the button that changes it.`);
  const fields = parse(`{${change}}`);
  changeScene(parseScene(scene), fields);
  return markup`<button type="button" class="try" aria-controls="figure-${id}" data-change="${JSON.stringify(fields)}">`;
}
