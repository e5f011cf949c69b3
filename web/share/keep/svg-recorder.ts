import { type Path, pathRound } from "d3-path";
import { paintings } from "../../views/paintings";
import { type Attributes, svgElement } from "./svg-copy";

/** Pixels to a unit, for what is painted as pixels: decision regions, hatching and a crowd of points. */
const RATIO = 2;

/** The tile of a pattern, standing in for a `CanvasPattern`. */
interface Tile {
  tile: HTMLCanvasElement;
  setTransform(): void;
}

const DECIMALS = 2;

function image(canvas: HTMLCanvasElement, place: Attributes): SVGElement {
  return svgElement("image", { ...place, preserveAspectRatio: "none", href: canvas.toDataURL() });
}

/** As much of a canvas context as the views' painters use, writing SVG instead of pixels. */
class SvgRecorder {
  globalAlpha = 1;
  lineWidth = 1;
  fillStyle: string | Tile = "";
  strokeStyle = "";
  readonly shapes: SVGElement[] = [];
  private path = pathRound(DECIMALS);

  constructor(private readonly id: string) {}

  newPath(d?: string): Path | string {
    return d ?? pathRound(DECIMALS);
  }

  beginPath(): void {
    this.path = pathRound(DECIMALS);
  }

  moveTo(x: number, y: number): void {
    this.path.moveTo(x, y);
  }

  lineTo(x: number, y: number): void {
    this.path.lineTo(x, y);
  }

  fill(path: Path | string = this.path): void {
    const { fillStyle } = this;
    this.add(path, { fill: typeof fillStyle === "string" ? fillStyle : this.pattern(fillStyle) });
  }

  stroke(path: Path | string = this.path): void {
    this.add(path, { fill: "none", stroke: this.strokeStyle, "stroke-width": this.lineWidth });
  }

  getTransform(): { a: number } {
    return { a: RATIO };
  }

  createPattern(tile: HTMLCanvasElement): Tile {
    return { tile, setTransform: () => {} };
  }

  createImageData(width: number, height: number): ImageData {
    return new ImageData(width, height);
  }

  putImageData(pixels: ImageData, x: number, y: number): void {
    const { width, height } = pixels;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    this.shapes.push(
      image(canvas, { x: x / RATIO, y: y / RATIO, width: width / RATIO, height: height / RATIO }),
    );
  }

  drawImage(canvas: HTMLCanvasElement, x: number, y: number, width: number, height: number): void {
    this.shapes.push(image(canvas, { x, y, width, height, opacity: this.globalAlpha }));
  }

  private add(path: Path | string, look: Attributes): void {
    const d = String(path);
    if (d) this.shapes.push(svgElement("path", { d, ...look, opacity: this.globalAlpha }));
  }

  private pattern({ tile }: Tile): string {
    const id = `${this.id}-${this.shapes.length}`;
    const size = { width: tile.width / RATIO, height: tile.height / RATIO };
    this.shapes.push(
      svgElement("pattern", { id, ...size, patternUnits: "userSpaceOnUse" }, image(tile, size)),
    );
    return `url(#${id})`;
  }
}

/** Paints a view's canvas again, as vectors. `id` must be unique in the picture. */
export function recordCanvas(canvas: HTMLCanvasElement, id: string): SVGElement[] {
  const painting = paintings.get(canvas);
  if (!painting || canvas.hidden) return [];
  const recorder = new SvgRecorder(id);
  painting.paint(recorder as unknown as CanvasRenderingContext2D);
  const { left: x, top: y, width, height } = painting.viewport;
  // An inner <svg> clips what it holds.
  const clipped = svgElement("svg", {
    x,
    y,
    width,
    height,
    viewBox: [x, y, width, height].join(" "),
  });
  for (const shape of recorder.shapes) clipped.append(shape);
  return [clipped];
}
