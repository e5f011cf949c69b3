import { type Selection, select } from "d3-selection";
import { type Colors, watchColors } from "../platform/look/colors";
import { motionDuration } from "../platform/look/theme";
import type { Axes, Extent, SpacePicture } from "../platform/picture";
import { drawAxes } from "./axes";
import { CanvasStack, type Stage } from "./canvas-stack";
import { changeDetector, type Layer, layer } from "./layer";
import * as marks from "./marks";
import { findInSight, type InSight } from "./paint-points";
import { mendScreenMatrix } from "./screen-matrix";
import { listenToPointer, type Shown, type SpaceHandlers, type Surface } from "./space-input";
import { listenToHandleKeys, PointCursor } from "./space-keys";
import { listenToZoom } from "./space-zoom";
import { fitViewport, type Viewport } from "./viewport";

const MOST_PUFFINS = 200;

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
  readonly #viewportChanged = changeDetector();
  readonly #axesChanged = changeDetector();
  readonly #cloudChanged = changeDetector();
  readonly #readColors: () => Colors;
  #size = { width: 0, height: 0, ratio: 1 };
  #colors?: Colors;
  #viewport!: Viewport;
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
    const surface: Surface = {
      svg: this.svg,
      shown: () => this.#shown,
      handlers,
    };
    listenToHandleKeys(surface, layer(svg, "handles"));
    this.#cursor = new PointCursor(surface, layer(svg, "chooser"));
    listenToPointer(surface);
    listenToZoom(surface);
    this.#readColors = watchColors(pane, () => {
      this.#colors = undefined;
      if (this.#picture) this.draw(this.#picture);
    });
    this.#measure();
    this.#sizes.observe(pane);
  }

  /** What these axes would put in sight, with the scales that place it. */
  sight(axes: Axes, view?: Extent | null): Viewport {
    // The observer reports a pane that has just been shown only before the next paint.
    if (this.#size.width === 0) this.#measure();
    const { width, height } = this.#size;
    const asked = [axes.x, axes.y, axes.equal, view?.x, view?.y].join();
    if (this.#viewportChanged(asked, width, height)) {
      this.#viewport = fitViewport(axes, view, width, height);
    }
    return this.#viewport;
  }

  /** Draws the picture now. Its cuts glide into place over `duration` milliseconds. */
  draw(picture: SpacePicture, duration = 0): void {
    this.#picture = picture;
    const { cloud, axes, overlays = [] } = picture;
    const viewport = this.sight(axes, picture.view);
    // A hidden pane has no size. It is drawn when it gets one.
    if (this.#size.width === 0) return;
    const places = cloud.held === undefined ? cloud : cloud.x;
    if (this.#cloudChanged(places, viewport)) this.#inSight = findInSight(cloud, viewport);
    this.#colors ??= this.#readColors();
    const stage: Stage = {
      viewport,
      colors: this.#colors,
      inSight: this.#inSight,
      ratio: this.#size.ratio,
      asPuffins: Boolean(cloud.puffins) && this.#inSight.count <= MOST_PUFFINS,
    };
    this.#shown = { picture, stage };
    this.#canvases.paint(picture, stage, duration && motionDuration(duration));

    const svg = select(this.svg).attr("aria-label", picture.title);
    const plot = this.#plot;
    if (this.#axesChanged(viewport, ...axes.labels)) {
      const { left: x, top: y, width, height } = viewport;
      for (const [name, value] of Object.entries({ x, y, width, height })) plot.attr(name, value);
      plot.attr("viewBox", [x, y, width, height].join(" "));
      drawAxes(layer(svg, "axes"), viewport, axes);
    }
    marks.drawCurve(layer(plot, "regions"), picture, viewport);
    marks.drawOverlays(layer(plot, "overlays"), overlays, viewport);
    marks.drawMarks(layer(plot, "marks"), cloud, picture.marks ?? [], stage);
    marks.drawPuffins(layer(plot, "puffins"), picture, stage);
    marks.drawNames(layer(plot, "names").attr("aria-hidden", true), picture, stage);
    marks.drawOverlayLabels(layer(plot, "measures"), overlays, viewport);
    this.overlay?.(layer(plot, "overlay"), viewport);
    marks.drawHandles(layer(svg, "handles"), picture.handles ?? [], viewport);
    this.#cursor.draw();
  }

  dispose(): void {
    this.#sizes.disconnect();
    this.#canvases.dispose();
    this.#picture = undefined;
    this.pane.replaceChildren();
  }

  #measure(): boolean {
    const { clientWidth: width, clientHeight: height } = this.pane;
    if (width === this.#size.width && height === this.#size.height) return false;
    // A slide show scales us with a transform, and the canvases must have the pixels for it.
    const magnified = Math.max(1, this.pane.getBoundingClientRect().width / width || 1);
    this.#size = { width, height, ratio: Math.min(3, devicePixelRatio * magnified) };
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
