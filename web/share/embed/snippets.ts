import { escape as escapeHtml } from "html-escaper";
import { FULL_PAGE_FILE, SCRIPT_FILE, withParameters } from "../../platform/runtime/addresses";

/** An explorer's attributes. */
export type Attributes = Record<string, string>;

export const PICTURE_FILE = "puffin-trees.png";
const DESCRIPTION = "A nearest-neighbour search, drawn by Puffin Trees";

function openingTag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeHtml(value)}"`);
  return `<${name}${pairs.join("")}>`;
}

export function explorerTag(attributes: Attributes, element = "puffin-explorer"): string {
  return `${openingTag(element, attributes)}</${element}>`;
}

export function scriptSnippet(folder: string, attributes: Attributes, element?: string): string {
  const script = openingTag("script", { src: folder + SCRIPT_FILE });
  return `${script}</script>\n${explorerTag(attributes, element)}`;
}

export function pageLink(folder: string, attributes: Attributes): string {
  return withParameters(folder + FULL_PAGE_FILE, attributes);
}

export function iframeSnippet(folder: string, attributes: Attributes, height: number): string {
  const frame = openingTag("iframe", {
    src: pageLink(folder, attributes),
    title: DESCRIPTION,
    width: "100%",
    height: String(height),
    loading: "lazy",
    style: "border: 0",
  });
  return `${frame}</iframe>`;
}

export function pictureSnippet(folder: string, attributes: Attributes): string {
  const link = openingTag("a", { href: pageLink(folder, attributes) });
  const picture = openingTag("img", {
    src: folder + PICTURE_FILE,
    alt: `${DESCRIPTION}. Follow the link to try it.`,
    style: "max-width: 100%",
  });
  return `${link}${picture}</a>`;
}
