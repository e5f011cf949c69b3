import type { Colors } from "../platform/look/colors";
import type { Backdrop, Cut, SpacePicture } from "../platform/picture";
import { changeDetector } from "./layer";
import type { Font } from "./lettering";
import { Motion } from "./motion";
import { blendCuts, paintBackdrop, paintCells, paintRegions } from "./paint-index";
import { dotRadius, type InSight, paintDots, paintSpecks } from "./paint-points";
import { paintings } from "./paintings";
import { mixTones, type Tones } from "./tones";
import type { Viewport } from "./viewport";

const LAYERS = ["regions", "cells", "cuts", "points", "examined"] as const;
const MOST_ANIMATED_CUTS = 300;

export interface Stage {
  viewport: Viewport;
  colors: Colors;
  font: Font;
  inSight: InSight;
  /** The pane's size as last measured. To ask the pane would lay the page out in mid-frame. */
  pane: { width: number; height: number };
  /** Device pixels to a CSS pixel. */
  ratio: number;
  /** Whether the points are puffins, which the SVG draws. */
  asPuffins: boolean;
  /** Whether there are boxes or balls, whose edges run through the points. */
  hasOutlines: boolean;
}

/** The canvases of a feature space. Each is repainted only when what it shows has changed. */
export class CanvasStack {
  readonly #layers = Object.fromEntries(
    LAYERS.map((name) => [
      name,
      { canvas: document.createElement("canvas"), changed: changeDetector() },
    ]),
  );
  readonly #paletteChanged = changeDetector();
  readonly #backdropChanged = changeDetector();
  #tones!: Tones;
  #cuts: Cut[] = [];
  #showCuts = (): void => {};
  readonly #glide = new Motion(() => this.#showCuts());

  constructor(pane: HTMLElement) {
    for (const name of LAYERS) pane.appendChild(this.#layers[name].canvas).className = name;
  }

  paint(picture: SpacePicture, stage: Stage, duration: number): void {
    const { cloud, regions, cells, examined, backdrop } = picture;
    const { viewport, colors, inSight, asPuffins } = stage;
    if (this.#paletteChanged(String(cloud.palette), colors)) {
      this.#tones = mixTones(cloud.palette, colors);
    }
    const tones = this.#tones;
    const color = (tone: number): string => tones.css[tone];
    const radius = dotRadius(inSight.count, viewport);
    const isFaded = Boolean(examined);

    this.#repaint("regions", stage, regions?.kind === "grid" && [regions, tones], (context) => {
      context.globalAlpha = cloud.palette === "ramp" ? 0.55 : 0.24;
      if (regions?.kind === "grid") paintRegions(context, viewport, regions, tones);
    });
    this.#repaint("cells", stage, !!cells?.length && [cells], (context) =>
      paintCells(context, viewport, cells ?? [], colors),
    );
    if (this.#backdropChanged(backdrop, viewport, colors, stage.ratio)) {
      this.#glideTo(backdrop ?? { cuts: [] }, stage, duration);
    }
    // Specks look the same faded or not, and are slow to paint.
    const areDotsFaded = isFaded && inSight.rows !== null;
    this.#repaint("points", stage, !asPuffins && [cloud, tones, areDotsFaded], (context) => {
      context.globalAlpha = isFaded ? 0.42 : 0.9;
      if (inSight.rows) paintDots(context, viewport, cloud, inSight.rows, radius, color);
      else paintSpecks(context, viewport, cloud, inSight, tones);
    });
    this.#repaint("examined", stage, !asPuffins && isFaded && [cloud, examined], (context) => {
      const isOnlyCue = !inSight.rows || cloud.palette.length === 0;
      const fill = isOnlyCue ? (): string => colors.examined : color;
      paintDots(context, viewport, cloud, examined ?? [], inSight.rows ? radius : 1, fill);
    });
  }

  get tones(): Tones {
    return this.#tones;
  }

  settle(): void {
    if (this.#glide.stop()) this.#showCuts();
  }

  dispose(): void {
    this.#glide.stop();
    // Safari frees a canvas's memory late unless it is emptied.
    for (const { canvas } of Object.values(this.#layers)) canvas.width = 0;
  }

  #glideTo(backdrop: Backdrop, stage: Stage, duration: number): void {
    const before = this.#cuts;
    this.#showCuts = () => {
      const { share } = this.#glide;
      const cuts = share === 1 ? backdrop.cuts : blendCuts(before, backdrop.cuts, share);
      this.#cuts = cuts;
      this.#repaint("cuts", stage, [cuts, backdrop], (context) =>
        paintBackdrop(context, stage.viewport, { ...backdrop, cuts }, stage.colors),
      );
    };
    if (duration === 0 || backdrop.cuts.length > MOST_ANIMATED_CUTS) this.#glide.stop();
    else this.#glide.start(duration);
    this.#showCuts();
  }

  /** `inputs` is what the layer shows; false leaves it empty, which takes no memory. */
  #repaint(
    name: (typeof LAYERS)[number],
    { viewport, colors, pane, ratio }: Stage,
    inputs: unknown[] | false,
    paint: (context: CanvasRenderingContext2D) => void,
  ): void {
    const { canvas, changed } = this.#layers[name];
    if (!changed(Boolean(inputs), viewport, colors, ratio, ...(inputs || []))) return;
    canvas.hidden = !inputs;
    const width = inputs ? Math.round(pane.width * ratio) : 1;
    const height = inputs ? Math.round(pane.height * ratio) : 1;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    if (!inputs) return;
    paintings.set(canvas, { viewport, paint });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.clearRect(0, 0, width, height);
    context.save();
    context.scale(ratio, ratio);
    context.beginPath();
    context.rect(viewport.left, viewport.top, viewport.width, viewport.height);
    context.clip();
    paint(context);
    context.restore();
  }
}
