import { Memo } from "../../engine/memo";
import { pointOf } from "../../engine/rows";
import { closeUpOf, focusOf } from "../../frame/framing";
import type { Moment } from "../../frame/moment";
import {
  cloudOf,
  isPlain,
  lensOf,
  lingeringRow,
  querySpot,
  spaceFrame,
} from "../../frame/space-frame";
import * as words from "../../frame/words";
import { kindOf } from "../../indexes";
import type { Attention } from "../../indexes/kind";
import { span } from "../../platform/extent";
import {
  type Backdrop,
  type Cloud,
  type Extent,
  type Handle,
  type SpaceHandlers,
  SpaceView,
  type Spot,
  TreeView,
} from "../../views";
import { isSensibleView } from "../../views/space-zoom";
import { uncropped } from "../../views/viewport";
import type { Editor } from "./editor";
import type { Model } from "./model";

/** What the panes of one explorer share. */
export interface PaneContext {
  model: Model;
  editor: Editor;
  /** The point or place under the pointer, in any of them. */
  pointer: Pick<Attention, "row" | "at">;
  redraw(): void;
}

/** One index's feature space and tree. */
export class Panes {
  readonly space = new SpaceView(document.createElement("div"));
  readonly tree = new TreeView(document.createElement("div"));
  readonly #cloud = new Memo<Cloud>();
  readonly #focus = new Memo<Extent | null>();
  readonly #backdrop = new Memo<Backdrop | null>();
  readonly #frame = new Memo<{ path: number[] } & ReturnType<typeof spaceFrame>>();
  readonly #treeFrame = new Memo<void>();
  #nodeOf = new Map<number, number>();
  #node: number | null = null;
  #opened = { node: -1, part: {} };
  #moment?: Moment;

  constructor(private readonly context: PaneContext) {
    const resize = (): void => {
      this.#treeFrame.clear();
      if (context.model.scene.show.regions && context.model.result) context.model.refresh();
      context.redraw();
    };
    Object.assign(this.space.handlers, {
      resize,
      glide: () => this.#moment && this.#drawSpace(this.#moment),
    });
    Object.assign(this.tree.handlers, {
      resize,
      hoverNode: (key: number | null) => {
        this.#node = this.#nodeOf.get(key ?? -1) ?? null;
        context.redraw();
      },
      pickNode: (key: number) => this.#pickNode(this.#nodeOf.get(key) ?? -1),
    });
  }

  /** While `isPlaying`, the view glides even between steps that come too fast for all else to. */
  draw(moment: Moment, glide: number, isPlaying: boolean): void {
    const { model } = this.context;
    const { part } = moment;
    const { diagram, title } = kindOf(moment.settings);
    if (this.#moment?.part !== part) this.#node = null;
    this.#moment = moment;
    Object.assign(this.space.handlers, this.#gestures());
    const path = this.#drawSpace(moment, glide, isPlaying);

    if (!model.controls.has("tree")) return;
    this.tree.pane.classList.toggle("plain", isPlain(moment));
    const opened = this.#opened.part === part ? this.#opened.node : -1;
    this.#treeFrame.get([moment, path.at(-1), opened], () => {
      const picture = diagram.structure(moment, this.tree.capacity, path, opened);
      this.#nodeOf = picture.nodeOf;
      this.tree.draw({ ...picture, title: `${title}. The arrow keys move between nodes.` }, glide);
    });
  }

  /** A line on the point under the pointer. */
  probe(): string {
    const { row } = this.context.pointer;
    const result = this.#moment?.result;
    if (row == null || !result?.points.rows.present[row]) return "";
    const value = result.points.rows.values[row];
    const outcome = Number.isNaN(value) ? "" : ` · ${words.outcomeOf(result, value)}`;
    const place = words.describePlace(result, pointOf(result.points.rows, row));
    return `${words.capitalised(words.nameOf(result, row))}: ${place}${outcome}`;
  }

  /** Zooms about the query if it is in sight, and pans by a share of the picture. */
  shift(factor: number, [right, down]: Spot = [0, 0]): void {
    const { model } = this.context;
    const moment = this.#moment;
    if (!moment) return;
    const { axes } = moment.result.points;
    const sight = uncropped(this.space.viewport);
    const [x, y] = (["x", "y"] as const).map((name, axis) => {
      const [low, high] = sight[name];
      const query = querySpot(moment)[axis];
      const fixed =
        model.scene.show.query && query > low && query < high ? query : (low + high) / 2;
      const slide = ((axis === 0 ? right : -down) * (high - low)) / 8;
      return sight[name].map((end) => fixed + (end - fixed) / factor + slide);
    });
    const view = { x, y } as Extent;
    if (isSensibleView(view, axes)) model.change({ view });
  }

  dispose(): void {
    this.space.dispose();
    this.tree.dispose();
  }

  /** Returns the nodes that are lit. */
  #drawSpace(moment: Moment, glide = 0, isPlaying = false): number[] {
    const { model, editor, pointer } = this.context;
    const { result, part } = moment;
    const { diagram } = kindOf(moment.settings);
    const { axes, cloud, count } = result.points;
    // The zoom and the query follow the reader at once, even while a worker is still answering.
    const { view, query } = model.scene.data === result.scene.data ? model.scene : result.scene;
    const whole = this.space.sightOf({ axes });
    const side = Math.max(whole.width, whole.height);
    const aim = { axes, view, focus: this.#focus.get([moment, side], () => focusOf(moment, side)) };
    const sight = this.space.sight(aim, glide > 0 || isPlaying);
    const lens = lensOf(moment, sight);
    const attention = { ...pointer, node: this.#node, selected: editor.selected };
    const { path, ...frame } = this.#frame.get([moment, sight, JSON.stringify(attention)], () => {
      const path = diagram.litNodes(moment, lens, attention);
      return { path, ...spaceFrame(moment, lens, attention, path) };
    });
    const growth = moment.kind === "edit" ? moment : diagram.level?.(moment);
    const showsCells = result.scene.show.cells;
    this.space.draw(
      {
        title: `Feature space of ${words.pointCount(result, count)}: ${axes.labels.filter(Boolean).join(" and ")}`,
        ...aim,
        step: moment,
        closeUp: closeUpOf(moment, frame.overlays ?? []),
        cloud: this.#cloud.get([cloud, lingeringRow(moment), isPlain(moment)], () =>
          cloudOf(moment),
        ),
        regions: model.regions,
        backdrop: this.#backdrop.get([part, sight, growth, showsCells], () =>
          showsCells ? diagram.backdrop(moment, lens) : null,
        ),
        handles: this.#handles(
          moment,
          query?.length === result.query.length ? query : result.query,
        ),
        ...frame,
      },
      glide,
    );
    return path;
  }

  #handles(moment: Moment, query: number[]): Handle[] {
    const { result } = moment;
    if (!result.scene.show.query || (moment.kind === "edit" && !moment.isFinished)) return [];
    const title = `The query, at ${words.describePlace(result, query)}`;
    return [{ key: "query", at: querySpot(moment, query), title, label: "query" }];
  }

  #pickNode(node: number): void {
    const part = this.#moment?.part;
    if (!part || node < 0) return;
    this.#opened = { node, part };
    // A finger cannot hover, so a tap lights the path too.
    this.#node = node;
    this.context.redraw();
  }

  /** A place to the nearest half pixel, so that scenes and sentences hold short numbers. */
  #tidy(spot: Spot): Spot {
    const sight = this.space.viewport;
    return spot.map((value, axis) => {
      const pixel = axis === 0 ? span(sight.x) / sight.width : span(sight.y) / sight.height;
      const decimals = Math.ceil(-Math.log10(pixel));
      return decimals > 100 ? value : Number(value.toFixed(Math.max(0, decimals)));
    }) as Spot;
  }

  #gestures(): SpaceHandlers {
    const { model, editor, pointer, redraw } = this.context;
    const canEdit = model.controls.has("edit") || undefined;
    return {
      moveHandle: (_, to, done) => editor.moveQuery(this.#tidy(to), done),
      pickSpace:
        canEdit || model.scene.show.query ? (at) => editor.pickSpace(this.#tidy(at)) : undefined,
      pickPoint: canEdit && ((row) => editor.pickPoint(row)),
      movePoint: canEdit && ((row, to, done) => editor.move(row, this.#tidy(to), done)),
      holdPoint: canEdit && ((row) => editor.select(row)),
      removePoint: canEdit && ((row) => editor.remove(row)),
      zoom: model.controls.has("zoom") ? (view) => model.change({ view }) : undefined,
      hover: (row, at) => {
        const place = model.controls.has("tree") && row === null ? at : null;
        if (row === pointer.row && place === pointer.at) return;
        Object.assign(pointer, { row, at: place });
        this.#node = null;
        redraw();
      },
    };
  }
}
