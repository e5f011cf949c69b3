import { least, range } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { keyOf } from "../../../indexes/tree/cells";
import { rowsAt } from "../../../indexes/tree/tree";
import { cssColor, puffinIcon } from "../../../platform/look";
import {
  appendKnob,
  type Layer,
  type SpaceHandlers,
  SpaceView,
  TreeView,
  toPixels,
  type Viewport,
} from "../../../views";
import {
  classesOf,
  type Mark,
  type Plot,
  type Spot,
  spotOf,
  type TaskFigure,
  withMarks,
} from "../model/figure";
import type { Choice } from "../model/task";
import { about } from "../model/words";
import { paletteOf } from "./moment";
import { pinpointsOf, spacePicture, treePicture } from "./pictures";

/** A figure, and what can be done in it. */
export interface Showing {
  figure: TaskFigure;
  /** Those with a point, a node or a spot can be picked in the picture. */
  choices?: Choice[];
  choose?(choice: Choice): void;
  /** Makes the query draggable. */
  move?(to: Spot, done: boolean): void;
  marker?: string;
}

const GLIDE_MS = 350;
/** Half the width of a fingertip, in pixels. */
const FINGER = 22;

function barsOf({ title, rows }: NonNullable<TaskFigure["bars"]>): TemplateResult {
  return html`<figure class="bars"><figcaption>${title}</figcaption>
    ${rows.map(
      ({
        label,
        value,
        of,
      }) => html`<div class="reading"><span>${label}</span><b>${value === null ? "?" : about(value)}</b></div>
        <div class="track"><div class="fill" style=${styleMap({ width: `${(100 * (value ?? 0)) / of}%` })}></div></div>`,
    )}</figure>`;
}

function tableOf({ title, head, rows, lit }: NonNullable<TaskFigure["table"]>): TemplateResult {
  return html`<table><caption>${title}</caption>
    <tr>${head.map((name) => (name ? html`<th scope="col">${name}</th>` : html`<td></td>`))}</tr>
    ${rows.map(
      ([name, ...cells], at) =>
        html`<tr class=${at === lit ? "lit" : ""}><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
    )}</table>`;
}

function legendOf(plot: Plot): TemplateResult {
  const swatch = (color: ReturnType<typeof paletteOf>[number]): TemplateResult =>
    color === "flies" || color === "grounded"
      ? puffinIcon(color === "flies", 18)
      : html`<i style=${styleMap({ background: cssColor(color) })}></i>`;
  const classes = classesOf(plot);
  return html`<p class="key note">${paletteOf(plot).map((color, place) => html`<span>${swatch(color)} ${classes[place]}</span>`)}</p>`;
}

/** The pictures of an exercise: the feature space and the tree, or a chart or table. */
export class Stage {
  readonly #spacePane = document.createElement("div");
  readonly #treePane = document.createElement("div");
  readonly #handlers: SpaceHandlers = {};
  #space?: SpaceView;
  #tree?: TreeView;
  #showing: Showing = { figure: {} };
  #pointedAt: Mark[] = [];

  /** `hasTree` keeps room beside the picture throughout, so that nothing jumps when a tree appears. */
  render(showing: Showing, hasTree: boolean): TemplateResult {
    this.#showing = showing;
    this.#pointedAt = [];
    const { plot, bars, table, tree } = showing.figure;
    return html`<div class="stage ${tree ? "" : "treeless"}">
      <div class="main" ?hidden=${!plot}>${this.#spacePane}${plot?.labels && !hasTree ? legendOf(plot) : nothing}</div>
      ${bars ? barsOf(bars) : nothing}${table ? tableOf(table) : nothing}
      ${hasTree ? this.#treePane : nothing}
    </div>`;
  }

  /** Call once what `render` returned is in the page. */
  draw(): void {
    const { choices = [], move, marker = "query" } = this.#showing;
    const figure = withMarks(this.#showing.figure, ...this.#pointedAt);
    const { plot, tree, query } = figure;
    if (!plot) return;
    const hasPoints = choices.some(({ point }) => point !== undefined);
    const hasPlaces = choices.some(({ at }) => at);
    const tap = move && ((at: Spot) => move(this.#attracted(at, plot), true));
    Object.assign(this.#handlers, {
      pickPoint: hasPoints ? (row) => this.#choose(this.#atPoint(row)) : undefined,
      pickSpace: tap ?? (hasPlaces ? (at) => this.#choose(this.#atSpot(at)) : undefined),
      tapHandle: tap,
      moveHandle:
        move && ((_, to, done) => move(done ? this.#attracted(to, plot, query) : to, done)),
      hover: (row, at) => this.point(this.#atPoint(row) ?? (at ? this.#atSpot(at) : undefined)),
      resize: () => this.draw(),
    } satisfies SpaceHandlers);
    this.#space ??= new SpaceView(this.#spacePane, this.#handlers);
    this.#space.overlay = (group, viewport) => this.#annotate(group, viewport, figure);
    const handles =
      move && query
        ? [{ key: "query", at: query, title: `The ${marker}, at ${query.map(about).join(", ")}` }]
        : [];
    this.#space.draw({
      ...spacePicture({ ...figure, plot }, this.#space.sight(plot)),
      handles,
    });

    if (!this.#treePane.isConnected) return;
    this.#tree ??= new TreeView(this.#treePane, {
      pickNode: (key) => this.#choose(this.#atNode(key)),
      hoverNode: (key) => this.#hoverNode(key),
    });
    this.#tree.draw(
      tree ? treePicture({ ...figure, plot, tree }) : { title: "No tree yet", nodes: [] },
      GLIDE_MS,
    );
  }

  /** Previews a choice, or nothing. */
  point(choice?: Pick<Choice, "preview">): void {
    if (!choice?.preview && this.#pointedAt.length === 0) return;
    this.#pointedAt = choice?.preview ?? [];
    this.draw();
  }

  dispose(): void {
    this.#space?.dispose();
    this.#tree?.dispose();
  }

  #choose(choice?: Choice): void {
    if (choice) this.#showing.choose?.(choice);
  }

  /** The magnet within a finger of a place, or else that place. A step away `from` one is let go. */
  #attracted(to: Spot, { axes }: Plot, from = to): Spot {
    const viewport = (this.#space as SpaceView).sight({ axes });
    const gap = (a: Spot, b: Spot): number => {
      const [[x, y], [u, v]] = [toPixels(viewport, a), toPixels(viewport, b)];
      return Math.hypot(u - x, v - y);
    };
    const magnet = least(this.#showing.figure.magnets ?? [], (each) => gap(each, to));
    return magnet && gap(magnet, to) <= Math.min(FINGER, gap(magnet, from)) ? magnet : to;
  }

  #atPoint(row: number | null): Choice | undefined {
    return this.#showing.choices?.find(({ point }) => point === row);
  }

  #atSpot([x, y]: Spot): Choice | undefined {
    const { choices = [], figure } = this.#showing;
    const [low, high] = figure.plot?.axes.x ?? [0, 0];
    const gap = ({ at = [Infinity, 0] }: Choice): number => Math.hypot(at[0] - x, at[1] - y);
    return least(
      choices.filter((choice) => gap(choice) < (high - low) / 10),
      gap,
    );
  }

  #nodeOf(key: number): number | undefined {
    const { tree } = this.#showing.figure;
    return key < 0 || !tree ? key : range(tree.length).find((node) => keyOf(tree, node) === key);
  }

  #atNode(key: number): Choice | undefined {
    const {
      choices = [],
      figure: { tree },
    } = this.#showing;
    const node = this.#nodeOf(key);
    const row =
      tree?.pointPerNode && node !== undefined && node >= 0 ? rowsAt(tree, node)[0] : null;
    return choices.find((choice) => choice.node === node) ?? this.#atPoint(row);
  }

  #hoverNode(key: number | null): void {
    const node = key === null ? undefined : this.#nodeOf(key);
    if (key === null || node === undefined || node < 0) this.point();
    else this.point({ preview: this.#atNode(key)?.preview ?? [{ cell: node, role: "lit" }] });
  }

  /** A query that cannot be moved, boxes that are only a dot, and words at spots. */
  #annotate(group: Layer, viewport: Viewport, figure: TaskFigure): void {
    const { plot, query, marks = [] } = figure;
    const place = (at: Spot): string => `translate(${toPixels(viewport, at)})`;
    group
      .selectAll("circle.pinpoint")
      .data(pinpointsOf(figure).map((row) => spotOf(plot?.points[row] ?? [])))
      .join("circle")
      .attr("class", "pinpoint")
      .attr("r", 5)
      .attr("transform", place);
    group
      .selectAll("g.handle")
      .data(query && !this.#showing.move ? [query] : [])
      .join((enter) => enter.append("g").attr("class", "handle query").call(appendKnob))
      .attr("transform", place);
    group
      .selectAll("g.tag")
      .data(marks.filter((mark) => "text" in mark))
      .join((enter) => {
        const tag = enter.append("g").attr("class", "tag");
        tag.append("rect").attr("y", "-0.83em").attr("height", "1.66em").attr("rx", "0.83em");
        tag.append("text").attr("y", "0.33em");
        return tag;
      })
      .attr("transform", ({ at }) => place(at))
      .call((tag) => tag.select("text").text(({ text }) => text))
      .select("rect")
      .attr("x", ({ text }) => `${-0.54 - 0.3 * text.length}em`)
      .attr("width", ({ text }) => `${1.08 + 0.6 * text.length}em`);
  }
}
