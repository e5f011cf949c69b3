import { least, range } from "d3-array";
import { bySide, clamp, extentOf, shareOf, span, stretch } from "../platform/extent";
import {
  CELL_ROLES,
  type Cloud,
  type Extent,
  type SpacePicture,
  type Spot,
} from "../platform/picture";
import type { Stage } from "./canvas-stack";
import { drawCloseUp, drawLeaders } from "./close-up";
import { changeDetector, drawPaths, type Layer, layer } from "./layer";
import { type Box, boxAround, holds, overlap } from "./lettering";
import { handlePixels, pixelsOf } from "./marks";
import { findInSight, type InSight } from "./paint-points";
import type { Tones } from "./tones";
import { boxOf, boxPath, toPixels, type Viewport, viewportIn } from "./viewport";

const MARGIN = 6;
const SAMPLED = 1200;
/** The view has a map once it shows less than this share of the data's width and height. */
const MAPPED_SHARE = 0.7;
/** A close-up that magnifies less than this is not worth the points that it hides. */
const LEAST_MAGNIFIED = 1.8;
/** With this many square pixels each, neighbours can be told apart as they are. */
const AREA_PER_NEIGHBOR = 750;
/** A close-up's side, in pixels, for each neighbour or query that stands along it. */
const SIDE_PER_NEIGHBOR = 40;
const LEAST_CLOSE_UP = 68;
const LEAST_ROOM = 200;

/** Evenly spread rows, to stand for a whole cloud. */
function sampleOf({ x }: Cloud): number[] {
  return range(0, x.length, Math.ceil(x.length / SAMPLED) || 1).filter(
    (row) => !Number.isNaN(x[row]),
  );
}

/**
 * The small picture in a corner: a map of the whole while the view is zoomed in, or else a close-up
 * of neighbours that are too near to tell apart.
 */
export class Inset {
  /** Where it lies in the pane and what it shows, if it is there. */
  shown: Viewport | null = null;
  /** What the close-up shows, if it is one. */
  magnified: Extent | null = null;
  #corner = -1;
  #mapDots = "";
  #inCloseUp!: InSight;
  readonly #magnifiedChanged = changeDetector();
  readonly #mapChanged = changeDetector();
  readonly #dataChanged = changeDetector();

  constructor(private readonly root: Layer) {}

  draw(picture: SpacePicture, stage: Stage, tones: Tones): void {
    const { axes, closeUp } = picture;
    const { viewport } = stage;
    const { room } = viewport;
    const side = Math.min(room.width, room.height);
    const [perX, perY] = [viewport.width / span(viewport.x), viewport.height / span(viewport.y)];
    const isMap = Boolean(picture.focus && !picture.view) || shareOf(viewport, axes) < MAPPED_SHARE;
    if (this.#dataChanged(String([axes.x, axes.y]), isMap)) this.#corner = -1;
    this.shown = null;
    if (isMap) {
      const [width, height] = [span(axes.x) * perX, span(axes.y) * perY];
      const scale = Math.min(clamp(0.3 * room.width, [70, 170]) / width, (0.22 * side) / height);
      this.shown = viewportIn(axes, this.#place(picture, stage, width * scale, height * scale));
    } else if (closeUp && !picture.view) {
      const [across, down] = [span(closeUp.x) * perX, span(closeUp.y) * perY];
      const neighbors = picture.marks?.filter(({ state }) => state === "neighbor") ?? [];
      const count = neighbors.length;
      // It hides points, so it is no larger than the neighbours need, unless they have names.
      const isNamed = count > 0 && picture.cloud.name?.(neighbors[0].row);
      const needed = Math.max(
        LEAST_CLOSE_UP,
        0.24 * side,
        SIDE_PER_NEIGHBOR * Math.sqrt(count + 1),
        2.2 * Math.max(across, down),
      );
      const longest = Math.min(
        isNamed ? Infinity : needed,
        clamp(0.42 * side, [120, 17 * stage.font.size]),
      );
      const scale = Math.min(
        longest / Math.max(across, down),
        (viewport.height - 2 * MARGIN) / down,
      );
      const size = [across, down].map((length) => Math.max(length * scale, 0.6 * longest));
      const extent = bySide((name, axis) =>
        stretch(closeUp[name], size[axis] / scale / [across, down][axis]),
      );
      const isCrowded = across * down < (count + 1) * AREA_PER_NEIGHBOR;
      if (isCrowded && scale >= LEAST_MAGNIFIED && side >= LEAST_ROOM) {
        this.shown = viewportIn(extent, this.#place(picture, stage, size[0], size[1]));
      }
    }
    this.magnified = isMap ? null : this.shown;
    const kind = this.shown && (isMap ? "map" : "close-up");
    if (this.root.attr("data-kind") !== kind)
      this.root.attr("data-kind", kind).selectChildren().remove();
    if (!this.shown) return;

    const { left, top, width, height } = this.shown;
    const leaders = layer(this.root, "leaders");
    drawPaths(this.root, "card", [boxPath(this.shown)]);
    const inside = this.root.selectAll<SVGSVGElement, null>("svg").data([null]).join("svg");
    for (const [name, value] of Object.entries({ x: left, y: top, width, height }))
      inside.attr(name, value);
    inside.attr("viewBox", [left, top, width, height].join(" "));
    const content = inside
      .selectAll<SVGGElement, null>(":scope > g")
      .data([null])
      .join("g") as unknown as Layer;
    if (isMap) this.#drawMap(content, picture, viewport, this.shown);
    else {
      drawLeaders(leaders, boxOf(viewport, this.shown), this.shown);
      // The query moves before its answer comes, and until then the same points are magnified.
      if (this.#magnifiedChanged(picture.cloud, String([this.shown.x, this.shown.y]))) {
        this.#inCloseUp = findInSight(picture.cloud, this.shown);
      }
      drawCloseUp(content, picture, stage, tones, this.shown, this.#inCloseUp);
    }
  }

  /** The corner that hides least. It is kept until the action comes near, so that it does not flit. */
  #place(
    picture: SpacePicture,
    { viewport, inSight, font }: Stage,
    width: number,
    height: number,
  ): Box {
    const { cloud, handles = [], marks = [], overlays = [], closeUp } = picture;
    const [left, right] = [viewport.left + MARGIN, viewport.left + viewport.width - MARGIN - width];
    const [top, bottom] = [viewport.top + MARGIN, viewport.top + viewport.height - MARGIN - height];
    // A low frame leaves room above it, beside the axis's label. The zoom buttons have the fourth corner.
    const above = Math.max(0, viewport.top - MARGIN - height);
    const isRoomAbove =
      viewport.top - viewport.room.top > height / 4 &&
      viewport.left + font.widthOf(`↑ ${picture.axes.labels[1]}`) - viewport.room.left + MARGIN <
        right;
    const corners = [
      [right, isRoomAbove ? above : top],
      [left, top],
      [left, bottom],
    ].map(([x, y]) => ({ left: x, top: y, width, height }));
    if (bottom < top) return corners[0];
    const ends = overlays.flatMap(({ label, shape }) =>
      label && shape.kind === "line" ? shape.corners : [],
    );
    const action = [
      ...marks
        .filter(({ state }) => state !== "lit")
        .map(({ row }) => pixelsOf(viewport, cloud, row)),
      ...ends.map((end) => toPixels(viewport, end)),
    ].map((spot) => boxAround(spot, 10));
    if (closeUp && !picture.focus) action.push(boxOf(viewport, closeUp));
    for (const { role, shape } of overlays) {
      if (CELL_ROLES.includes(role)) action.push(boxOf(viewport, extentOf(shape)));
    }
    const knobs = handles.map((handle) => boxAround(handlePixels(viewport, handle), 24));
    const harm = (corner: Box): number =>
      action.filter((box) => overlap(box, corner)).length +
      1000 * knobs.filter((box) => overlap(box, corner)).length;
    if (this.#corner < 0 || harm(corners[this.#corner]) > Math.min(...corners.map(harm))) {
      const spots = (inSight.rows ?? sampleOf(cloud)).map((row) => pixelsOf(viewport, cloud, row));
      const hidden = (corner: Box): number => spots.filter((spot) => holds(corner, spot)).length;
      this.#corner = least([0, 1, 2], (at) => 1e4 * harm(corners[at]) + hidden(corners[at])) ?? 0;
    }
    return corners[this.#corner];
  }

  #drawMap(root: Layer, { cloud }: SpacePicture, sight: Extent, map: Viewport): void {
    const local = viewportIn(map, { ...map, left: 0, top: 0 });
    const size = [map.x, map.y, Math.round(map.width), Math.round(map.height)].join();
    if (this.#mapChanged(cloud.x, size)) {
      this.#mapDots = sampleOf(cloud)
        .map((row) => `M${pixelsOf(local, cloud, row)}h0`)
        .join("");
    }
    root.attr("transform", `translate(${map.left},${map.top})`);
    drawPaths(root, "specks", [this.#mapDots]);
    const seen = boxOf(local, sight);
    const center: Spot = [seen.left + seen.width / 2, seen.top + seen.height / 2];
    drawPaths(root, "window", [
      boxPath(Math.max(seen.width, seen.height) < 6 ? boxAround(center, 3) : seen),
    ]);
  }
}
