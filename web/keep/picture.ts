import type { Scene } from "../scene";
import type { Table } from "../table/types";

/** What sharing and exporting need of an explorer. */
export interface Explorer extends HTMLElement {
  scene: Scene;
  readonly ready: Promise<unknown>;
  picture(): HTMLElement[];
  points(): Promise<Table>;
}

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 12;
const PNG_SCALE = 2;

/** Style sheets stay behind, so what they decide is written out as attributes. */
const INHERITED = `fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray
  stroke-linecap stroke-linejoin paint-order font-family font-size font-weight font-style
  text-anchor dominant-baseline visibility`.split(/\s+/);
const PAGE_ONLY = /^(?:class|style|tabindex|role|aria-.*|data-.*)$/;
/** XML forbids these outright, even escaped. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function make(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Drawing programs know only rgb(), and a mixed colour is computed as color(srgb ...). */
function portable(value: string): string {
  return value.replace(
    /color\(srgb (\S+) (\S+) ([^\s)]+)(?: \/ ([^)]+))?\)/,
    (_, r, g, b, alpha = 1) => {
      const channels = [r, g, b].map((channel) => Math.round(channel * 255)).join(", ");
      return alpha === 1 ? `rgb(${channels})` : `rgba(${channels}, ${alpha})`;
    },
  );
}

function copyOf(node: Node, parentStyle?: CSSStyleDeclaration): Node[] {
  if (node instanceof Text) return [new Text(node.data.replace(NOT_XML, "\ufffd"))];
  if (!(node instanceof SVGElement) || node.dataset.export === "skip") return [];
  const style = getComputedStyle(node);
  if (style.display === "none" || style.opacity === "0") return [];

  const kept = [...node.attributes].filter(
    ({ name }) => !PAGE_ONLY.test(name) && !INHERITED.includes(name),
  );
  const copy = make(
    node.localName,
    Object.fromEntries(kept.map(({ name, value }) => [name, value])),
  );
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (value === parentStyle?.getPropertyValue(name)) continue;
    copy.setAttribute(name, portable(value));
    if (value === "rgba(0, 0, 0, 0)") copy.setAttribute(name, "none");
  }
  if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
  copy.append(...[...node.childNodes].flatMap((child) => copyOf(child, style)));
  return [copy];
}

function layersOf(pane: HTMLElement): Node[] {
  const size = { width: pane.clientWidth, height: pane.clientHeight };
  return [...pane.children].flatMap((layer) => {
    if (layer instanceof HTMLCanvasElement) {
      return layer.hidden ? [] : make("image", { ...size, href: layer.toDataURL() });
    }
    const [copy] = copyOf(layer) as SVGElement[];
    for (const [name, value] of Object.entries({ ...size, overflow: "visible" }))
      copy?.setAttribute(name, String(value));
    return copy ?? [];
  });
}

/** The panes as they lie on the page, without the controls between them. */
function compose(explorer: Explorer): { svg: SVGElement; width: number; height: number } {
  const panes = explorer.picture().filter((pane) => pane.clientWidth > 0);
  if (panes.length === 0) throw new Error("There is no picture to save.");
  const groups = [];
  let [x, y, width, height, rowTop] = [MARGIN, MARGIN, 0, 0, Number.NaN];
  for (const pane of panes) {
    const { top } = pane.getBoundingClientRect();
    if (top > rowTop + 1) [x, y] = [MARGIN, height];
    rowTop = top;
    const group = make("g", { transform: `translate(${x} ${y})` });
    group.append(...layersOf(pane));
    groups.push(group);
    x += pane.clientWidth + MARGIN;
    width = Math.max(width, x);
    height = Math.max(height, y + pane.clientHeight + MARGIN);
  }
  const svg = make("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  const paper = portable(getComputedStyle(explorer).backgroundColor);
  svg.append(make("rect", { width, height, fill: paper }), ...groups);
  return { svg, width, height };
}

export function pictureSvg(explorer: Explorer): Blob {
  const text = new XMLSerializer().serializeToString(compose(explorer).svg);
  return new Blob([text], { type: "image/svg+xml" });
}

export async function picturePng(explorer: Explorer): Promise<Blob> {
  const { svg, width, height } = compose(explorer);
  const image = new Image();
  // A blob's address would taint the canvas on a page with no origin.
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode().catch((cause) => {
    throw new DOMException(
      `This page's security policy blocks making a PNG. (${cause.name})`,
      "SecurityError",
    );
  });
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * PNG_SCALE, height: height * PNG_SCALE });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The picture is too large for this browser to save as a PNG.");
  return png;
}
