const SVG = "http://www.w3.org/2000/svg";

/** Style sheets stay behind, so what they decide is written out as attributes. */
const INHERITED = `fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray
  stroke-linecap stroke-linejoin paint-order font-family font-size font-weight font-style
  text-anchor dominant-baseline visibility`.split(/\s+/);
const PAGE_ONLY = /^(?:class|style|color|tabindex|role|aria-.*|data-.*)$/;
/** XML forbids these outright, even escaped. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const MIXED_COLOR = /^color\(srgb (\S+) (\S+) ([^\s)]+)(?: \/ ([^)]+))?\)$/;

/** In a document with no window an <image> is not loaded, which a strict policy would report. */
const inert = document.implementation.createDocument(SVG, null);

export type Attributes = Record<string, string | number>;

/** Drawing programs know rgb() and none, but not the forms in which browsers compute some colours. */
function portable(value: string): string {
  if (value === "rgba(0, 0, 0, 0)") return "none";
  return value.replace(MIXED_COLOR, (_, red, green, blue, alpha) => {
    const channels = [red, green, blue].map((channel) => Math.round(channel * 255)).join(", ");
    return alpha ? `rgba(${channels}, ${alpha})` : `rgb(${channels})`;
  });
}

export function svgElement(
  tag: string,
  attributes: Attributes,
  ...children: (Node | string)[]
): SVGElement {
  const element = inert.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name, portable(String(value)));
  for (const child of children)
    element.append(typeof child === "string" ? child.replace(NOT_XML, "\ufffd") : child);
  return element;
}

/** A copy of part of a page's SVG that looks the same with no style sheet. Hidden parts are left out. */
export function standaloneCopy(
  node: Node,
  placement: Attributes = {},
  parentStyle?: CSSStyleDeclaration,
): (Node | string)[] {
  if (node instanceof Text) return [node.data];
  if (!(node instanceof SVGElement) || node.dataset.export === "skip") return [];
  const style = getComputedStyle(node);
  if (style.display === "none" || style.opacity === "0") return [];

  const attributes: Attributes = {};
  for (const { name, value } of node.attributes) {
    if (!PAGE_ONLY.test(name) && !INHERITED.includes(name)) attributes[name] = value;
  }
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (value !== parentStyle?.getPropertyValue(name)) attributes[name] = value;
  }
  if (style.opacity !== "1") attributes.opacity = style.opacity;
  const children = [...node.childNodes].flatMap((child) => standaloneCopy(child, {}, style));
  return [svgElement(node.localName, { ...attributes, ...placement }, ...children)];
}
