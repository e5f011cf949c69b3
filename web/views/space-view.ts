import { type Selection, select } from "d3-selection";
import { type Colors, watchColors } from "../platform/look/colors";
import type { Overlay, SpacePicture } from "../platform/picture";
import { drawAxes } from "./axes";
import { type Aim, Camera } from "./camera";
import { CanvasStack, type Stage } from "./canvas-stack";
import { Inset } from "./inset";
import { changeDetector, type Layer, layer } from "./layer";
import { type Box, drawLabels, fontOf } from "./lettering";
import * as marks from "./marks";
import { Motion } from "./motion";
import { drawOverlays, drawSweep, overlaysBetween } from "./overlays";
import { findInSight, type InSight } from "./paint-points";
import { mendScreenMatrix } from "./screen-matrix";
import { listenToPointer, type Shown, type SpaceHandlers, type Surface } from "./space-input";
import { listenToHandleKeys, PointCursor } from "./space-keys";
import { labelsOf } from "./space-labels";
import { listenToZoom } from "./space-zoom";
import type { PaneSize, Viewport } from "./viewport";

const MOST_PUFFINS = 200;
/** More points than this cannot be painted afresh in every frame, so the view cuts and does not glide. */
const MOST_GLIDING = 100_000;
const STEP_MS = 450;

/** Where each thing in a group lies. */
function boxesIn(group: Layer): Box[] {
  return group
    .selectChildren<SVGGraphicsElement, unknown>()
    .nodes()
    .map((node) => {
      const { x, y, width, height } = node.getBBox();
      const { e = 0, f = 0 } = node.transform.baseVal[0]?.matrix ?? {};
      return { left: x + e, top: y + f, width, height };
    });
}

/**
 * The feature space: points, cuts and cells on canvases, under an SVG of axes, rings and handles.
 * It fills `pane`, which must be in a shadow root styled by `theme` and `viewStyles`.
 */
export class SpaceView {
  readonly svg: SVGSVGElement;
  /** Draws marks of the caller's own after each picture, above the points and below the handles. */
  overlay?: (group: Layer, viewport: Viewport) => void;

  readonly #canvases: CanvasStack;
  readonly #plot: Selection<SVGSVGElement, unknown, null, undefined>;
  readonly #cursor: PointCursor;
  readonly #sizes = new ResizeObserver(() => this.#resized());
  readonly #camera = new Camera(() => (this.handlers.glide ?? (() => this.#redraw()))());
  readonly #step = new Motion(() => this.#drawOverlays());
  readonly #inset: Inset;
  /** As wide as the font is large, so that a change of font is seen as one of size. */
  readonly #em = document.createElement("span");
  readonly #stepChanged = changeDetector();
  readonly #insetChanged = changeDetector();
  readonly #axesChanged = changeDetector();
  readonly #cloudChanged = changeDetector();
  readonly #readColors: () => Colors;
  #size!: PaneSize & { ratio: number };
  /** The overlays that the step in hand moves on from. */
  #before: Overlay[] = [];
  #colors?: Colors;
  #inSight!: InSight;
  #picture?: SpacePicture;
  #shown?: Shown;

  constructor(
    readonly pane: HTMLElement,
    /** Read at each event, so they may be changed. */
    readonly handlers: SpaceHandlers = {},
  ) {
    pane.classList.add("pane", "space");
    this.#canvases = new CanvasStack(pane);
    const svg = select(pane).append("svg").attr("role", "group");
    this.svg = svg.node() as SVGSVGElement;
    mendScreenMatrix(this.svg);
    layer(svg, "axes").attr("aria-hidden", true);
    // An inner <svg> clips what it holds, and needs no id as a clip path would.
    this.#plot = svg.append("svg").attr("class", "plot");
    this.#inset = new Inset(layer(svg, "inset").attr("aria-hidden", true));
    pane.appendChild(this.#em).className = "em";
    const surface: Surface = {
      svg: this.svg,
      shown: () => this.#shown,
      inset: () => this.#inset.shown,
      hold: (isHeld) => (isHeld ? this.#camera.hold() : this.#camera.release(this.#canGlide)),
      handlers,
    };
    listenToHandleKeys(surface, layer(svg, "handles"));
    this.#cursor = new PointCursor(surface, layer(svg, "chooser"));
    listenToPointer(surface);
    listenToZoom(surface);
    this.#readColors = watchColors(pane, () => {
      this.#colors = undefined;
      this.#redraw();
    });
    this.#measure();
    this.#sizes.observe(pane);
    this.#sizes.observe(this.#em);
  }

  /** What is in sight now, with the scales that place it. The view jumps to a new aim unless it `glides`. */
  sight(aim: Aim, glides = false): Viewport {
    // The observer reports a pane that has just been shown only before the next paint.
    if (this.#size.width === 0) this.#measure();
    return this.#camera.look(aim, this.#size, glides && this.#canGlide);
  }

  /** What was in sight when the picture was last drawn. */
  get viewport(): Viewport {
    return (this.#shown as Shown).stage.viewport;
  }

  /** What would be in sight once the view had come to rest there. It moves nothing. */
  sightOf(aim: Aim): Viewport {
    if (this.#size.width === 0) this.#measure();
    return new Camera(() => {}).look(aim, this.#size, false);
  }

  /** Draws the picture now. With a `duration` in milliseconds, it moves on from the one before. */
  draw(picture: SpacePicture, duration = 0): void {
    const last = this.#picture;
    this.#picture = picture;
    const { cloud, axes } = picture;
    const viewport = this.sight(picture, duration > 0);
    // A hidden pane has no size. It is drawn when it gets one.
    if (this.#size.width === 0) return;
    const places = cloud.held === undefined ? cloud : cloud.x;
    if (this.#cloudChanged(places, viewport)) this.#inSight = findInSight(cloud, viewport);
    this.#colors ??= this.#readColors();
    const stage: Stage = {
      viewport,
      colors: this.#colors,
      font: this.#size.font,
      inSight: this.#inSight,
      pane: this.#size,
      ratio: this.#size.ratio,
      hasOutlines: Boolean(picture.backdrop?.outlines?.length),
      asPuffins: Boolean(cloud.puffins) && this.#inSight.count <= MOST_PUFFINS,
    };
    this.#shown = { picture, stage };
    this.#canvases.paint(picture, stage, duration);
    if (this.#stepChanged(picture.step ?? picture.overlays)) {
      this.#before = last?.overlays ?? [];
      const isSameQuery = String(last?.handles?.[0]?.at) === String(picture.handles?.[0]?.at);
      if (duration > 0 && last?.cloud.x === cloud.x && isSameQuery) this.#step.start(STEP_MS);
      else this.#step.stop();
    }

    const svg = select(this.svg).attr("aria-label", picture.title);
    const plot = this.#plot;
    if (this.#axesChanged(viewport, ...axes.labels)) {
      const { left: x, top: y, width, height } = viewport;
      for (const [name, value] of Object.entries({ x, y, width, height })) plot.attr(name, value);
      plot.attr("viewBox", [x, y, width, height].join(" "));
      drawAxes(layer(svg, "axes"), viewport, axes, stage.font);
    }
    marks.drawCurve(layer(plot, "regions"), picture, viewport);
    this.#drawOverlays();
    marks.drawMarks(layer(plot, "marks"), cloud, picture.marks ?? [], stage);
    marks.drawPuffins(layer(plot, "puffins"), picture, stage);
    const names = layer(plot, "names").attr("aria-hidden", true);
    this.overlay?.(layer(plot, "overlay"), viewport);
    const { step, closeUp, handles } = picture;
    const query = String(handles?.[0]?.at);
    // Hovering changes nothing in the inset, which looks through every point.
    if (this.#insetChanged(step ?? picture, !closeUp, query, cloud, viewport, stage.colors)) {
      this.#inset.draw(picture, stage, this.#canvases.tones);
    }
    const taken = [...boxesIn(layer(plot, "overlay")), ...[this.#inset.shown ?? []].flat()];
    drawLabels(names, labelsOf(picture, stage, taken, this.#inset));
    marks.drawHandles(layer(svg, "handles"), picture.handles ?? [], viewport);
    this.#cursor.draw();
  }

  /** Brings all that is moving to rest. */
  settle(): void {
    this.#canvases.settle();
    if (this.#step.stop()) this.#drawOverlays();
    this.#camera.settle();
  }

  dispose(): void {
    this.settle();
    this.#sizes.disconnect();
    this.#canvases.dispose();
    this.#picture = undefined;
    this.pane.replaceChildren();
  }

  get #canGlide(): boolean {
    return (this.#picture?.cloud.x.length ?? Infinity) <= MOST_GLIDING;
  }

  #redraw(): void {
    if (this.#picture) this.draw(this.#picture);
  }

  #drawOverlays(): void {
    const { picture, stage } = this.#shown as Shown;
    const { overlays = [], handles } = picture;
    const { share } = this.#step;
    const moving = overlaysBetween(this.#before, overlays, share);
    drawSweep(layer(this.#plot, "sweep"), overlays, stage.viewport, handles?.[0]?.at, share);
    drawOverlays(layer(this.#plot, "overlays"), moving, stage.viewport);
  }

  #measure(): boolean {
    const { clientWidth: width, clientHeight: height } = this.pane;
    const font = fontOf(this.pane);
    const last = this.#size;
    if (width === last?.width && height === last.height && font.size === last.font.size)
      return false;
    // A slide show scales us with a transform, and the canvases must have the pixels for it.
    const magnified = Math.max(1, this.pane.getBoundingClientRect().width / width || 1);
    this.#size = { width, height, font, ratio: Math.min(3, devicePixelRatio * magnified) };
    select(this.svg).attr("viewBox", `0 0 ${width} ${height}`);
    return true;
  }

  #resized(): void {
    if (!this.#measure()) return;
    const before = this.#picture;
    this.#colors = undefined;
    this.handlers.resize?.();
    if (before && before === this.#picture) this.draw(before);
  }
}
