import { max, min } from "d3-array";
import type { Explorer } from "../explorer";
import { type Attributes, standaloneCopy, svgElement } from "./svg-copy";
import { recordCanvas } from "./svg-recorder";

type Box = { x: number; y: number; width: number; height: number };

const MARGIN = 12;
const CREDIT_SIZE = 11;
const PNG_SCALE = 2;

function lettering({ color, fontFamily, fontSize, fontWeight }: CSSStyleDeclaration): Attributes {
  return {
    fill: color,
    "font-family": fontFamily,
    "font-size": fontSize,
    "font-weight": fontWeight,
  };
}

/** Turns the explorer's panes, captions and key into SVG, each where it lies on the page. */
class Tracer {
  private ids = 0;
  private readonly scale: number;

  constructor(explorer: Explorer) {
    // A slide show may have magnified everything.
    this.scale = explorer.getBoundingClientRect().width / explorer.offsetWidth;
  }

  boxOf(node: Node): Box {
    const range = new Range();
    range.selectNode(node);
    const { x, y, width, height } = (
      node instanceof Element ? node : range
    ).getBoundingClientRect();
    return {
      x: x / this.scale,
      y: y / this.scale,
      width: width / this.scale,
      height: height / this.scale,
    };
  }

  trace(node: Node): (Node | string)[] {
    if (node instanceof Text) return node.data.trim() ? [this.text(node)] : [];
    if (!(node instanceof Element)) return [];
    const box = this.boxOf(node);
    if (node instanceof SVGElement) return standaloneCopy(node, { ...box, overflow: "visible" });
    if (node instanceof HTMLCanvasElement) {
      const shapes = recordCanvas(node, `pattern-${this.ids++}`);
      return shapes.map((shape) =>
        svgElement("g", { transform: `translate(${box.x} ${box.y})` }, shape),
      );
    }
    if (node.matches(".key")) return this.key(getComputedStyle(node), box);
    return [...node.childNodes].flatMap((child) => this.trace(child));
  }

  private text(node: Text): SVGElement {
    const { x, y, height } = this.boxOf(node);
    const look = lettering(getComputedStyle(node.parentElement as Element));
    return svgElement(
      "text",
      { x, y: y + height / 2, "dominant-baseline": "central", ...look },
      node.data.trim(),
    );
  }

  private key(style: CSSStyleDeclaration, box: Box): SVGElement[] {
    const id = `key-${this.ids++}`;
    const colors = style.backgroundImage.match(/rgb\(.*?\)/g) ?? [];
    const isRamp = style.backgroundImage.startsWith("linear-gradient");
    const stops = colors.map((color, at) =>
      svgElement("stop", { offset: at / (colors.length - 1), "stop-color": color }),
    );
    const swatch = svgElement("rect", {
      ...box,
      rx: style.borderRadius === "50%" ? box.width / 2 : 0,
      fill: isRamp ? `url(#${id})` : style.backgroundColor,
      stroke: style.borderColor,
      "stroke-width": style.borderWidth,
    });
    if (isRamp) return [svgElement("linearGradient", { id }, ...stops), swatch];
    if (!style.backgroundImage.startsWith("repeating")) return [swatch];
    const { x, y, width: side } = box;
    const hatch = `M${x} ${y + side / 2}l${side / 2} ${-side / 2}M${x} ${y + side}l${side} ${-side}m0 ${side / 2}l${-side / 2} ${side / 2}`;
    return [swatch, svgElement("path", { d: hatch, stroke: style.borderColor })];
  }
}

function compose(explorer: Explorer): { text: string; width: number; height: number } {
  const root = explorer.shadowRoot as ShadowRoot;
  if (explorer.picture().length === 0) throw new Error("There is no picture to save.");
  for (const animation of root.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const tracer = new Tracer(explorer);
  const pictures = [...explorer.picture(), ...root.querySelectorAll(".caption")];
  const keys = [...root.querySelectorAll(".legend li:not(.idle)")];
  const [pictureBoxes, keyBoxes] = [pictures, keys].map((all) =>
    all.map((one) => tracer.boxOf(one)),
  );
  // On a phone the buttons come between the pictures and their key.
  const foot = max(pictureBoxes, (box) => box.y + box.height) ?? 0;
  const lift = Math.max(0, (min(keyBoxes, ({ y }) => y) ?? 0) - foot - MARGIN);
  const boxes = [...pictureBoxes, ...keyBoxes.map((box) => ({ ...box, y: box.y - lift }))];
  const left = (min(boxes, ({ x }) => x) ?? 0) - MARGIN;
  const top = (min(boxes, ({ y }) => y) ?? 0) - MARGIN;
  const width = Math.ceil((max(boxes, (box) => box.x + box.width) ?? 0) + MARGIN - left);
  let height = Math.ceil((max(boxes, (box) => box.y + box.height) ?? 0) + MARGIN - top);
  const traced = (parts: Element[], up: number): SVGElement =>
    svgElement(
      "g",
      { transform: `translate(${-left} ${-top - up})` },
      ...parts.flatMap((part) => tracer.trace(part)),
    );
  const layers = [traced(pictures, 0), traced(keys, lift)];

  const credit = root.querySelector(".footnotes a");
  if (credit?.parentElement) {
    const words = `Data: ${credit.textContent}`;
    // Letters average about half their height in width.
    const size = Math.min(CREDIT_SIZE, (1.9 * (width - 2 * MARGIN)) / words.length);
    const look = { ...lettering(getComputedStyle(credit.parentElement)), "font-size": size };
    layers.push(svgElement("text", { x: MARGIN, y: height + size / 2, ...look }, words));
    height += CREDIT_SIZE + MARGIN / 2;
  }
  const paper = svgElement("rect", {
    width,
    height,
    fill: getComputedStyle(explorer).backgroundColor,
  });
  const svg = svgElement(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}` },
    paper,
    ...layers,
  );
  return { text: new XMLSerializer().serializeToString(svg), width, height };
}

export function pictureSvg(explorer: Explorer): Blob {
  return new Blob([compose(explorer).text], { type: "image/svg+xml" });
}

export async function picturePng(explorer: Explorer): Promise<Blob> {
  const { text, width, height } = compose(explorer);
  const image = new Image();
  // A blob's address would taint the canvas on a page with no origin.
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode().catch(() => {
    throw new DOMException(
      "This page's security policy blocks making a PNG, though not an SVG.",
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
