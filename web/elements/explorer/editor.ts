import { puffinName } from "../../data/sets";
import type { Result } from "../../engine/result";
import { nameOf } from "../../frame/words";
import type { Spot } from "../../platform/picture";
import { addedCount, type Edit, type Label } from "../../scene";
import { limitsOf } from "./globe";
import type { ChangeOptions, Model } from "./model";
import type { Player } from "./player";

export type Tool = "add" | "select" | "query" | "remove";

/** In a larger set a click is more likely meant for the query. */
const MOST_FOR_ADDING = 1000;
const FLIGHT_MS = 3200;

/** Turns what the reader does to the points and the query into changes of the scene. */
export class Editor {
  /** Whether its panel shows. */
  isOpen = false;
  /** The name that has been typed for the next point, however that is then placed. */
  typedName = "";
  /** A puffin that is trying the cliff. */
  flight: { row: number; flies: boolean } | null = null;
  /** The choices made for these columns. */
  #choices: { of?: object; tool?: Tool; label?: Label; selected?: number | null } = {};
  #flightTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly model: Model,
    private readonly player: Player,
    private readonly changed: () => void,
  ) {}

  get #result(): Result {
    return this.model.result as Result;
  }

  get #chosen(): { tool?: Tool; label?: Label; selected?: number | null } {
    const of = this.model.result?.layout;
    if (this.#choices.of !== of) this.#choices = { of };
    return this.#choices;
  }

  /** What a click does. */
  get tool(): Tool {
    if (!this.model.controls.has("edit")) return "query";
    return this.#chosen.tool ?? (this.#result.source.rows <= MOST_FOR_ADDING ? "add" : "query");
  }

  /** The class or value of the next point. */
  get label(): Label | undefined {
    const { layout, points } = this.#result;
    const middle = Number(((points.ramp[0] + points.ramp[1]) / 2).toPrecision(2));
    const usual = points.arePuffins
      ? "yes"
      : layout.task === "average"
        ? middle
        : points.classes[0];
    return this.#chosen.label ?? usual;
  }

  get selected(): number | null {
    const row = this.#chosen.selected;
    return row != null && this.model.result?.points.rows.present[row] ? row : null;
  }

  choose(choice: { tool?: Tool; label?: Label; selected?: number | null }): void {
    Object.assign(this.#chosen, choice);
    this.changed();
  }

  nextName(): string | undefined {
    const added = addedCount(this.model.scene.edits);
    return this.#result.source.noun[0] === "puffin" ? puffinName(added) : undefined;
  }

  pickSpace(at: Spot): void {
    if (this.tool === "add") this.add(at);
    else if (this.tool === "query") this.moveQuery(at, true);
    else if (this.tool === "select") this.choose({ selected: null });
  }

  select(row: number): void {
    this.isOpen = true;
    this.choose({ selected: row });
  }

  pickPoint(row: number): void {
    const { arePuffins, classes, rows } = this.#result.points;
    this.isOpen = true;
    if (this.tool === "remove") this.remove(row);
    else if (arePuffins && this.tool !== "select")
      this.relabel(row, classes[rows.values[row]] === "yes" ? "no" : "yes");
    else this.choose({ selected: row === this.selected ? null : row });
  }

  moveQuery(to: Spot, done: boolean): void {
    if (!this.model.scene.show.query) return;
    this.#chosen.selected = null;
    this.model.change(
      { query: this.#pointAt(to), operation: "search" },
      { gesture: "query", done },
    );
  }

  /** `to` may go on to the features that are not drawn. */
  add(to: number[]): void {
    const name = this.typedName.trim() || this.nextName();
    const { layout, source } = this.#result;
    const row = source.rows + addedCount(this.model.scene.edits);
    const point = this.#pointAt(to);
    const at = Object.fromEntries(
      layout.features.map((column, axis) => [column.name, point[axis]]),
    );
    const label = layout.isCurve ? to[1] : this.label;
    const labelled = layout.target && label !== undefined && { label, column: layout.target.name };
    this.#chosen.selected = row;
    this.#edit(
      { kind: "add", at, ...labelled, ...(name && { name }) },
      { remark: { kind: "place", row } },
    );
    if (!this.model.problem) this.typedName = "";
  }

  move(row: number, to: Spot, done: boolean): void {
    const { features, target, isCurve } = this.#result.layout;
    const place = isCurve ? to : this.#pointAt(to);
    const drawn = isCurve && target ? [features[0], target] : features.slice(0, 2);
    const at = Object.fromEntries(drawn.map(({ name }, axis) => [name, place[axis]]));
    this.#chosen.selected = row;
    this.model.edit(
      { kind: "move", row, at },
      {
        gesture: `move ${row}`,
        done,
        remark: { kind: "place", row },
      },
    );
  }

  /** Gives a point another value for one feature, which need not be drawn. */
  setFeature(row: number, feature: string, value: number): void {
    this.#edit({ kind: "move", row, at: { [feature]: value } }, { remark: { kind: "place", row } });
  }

  rename(row: number, name: string): void {
    this.#edit({ kind: "name", row, name });
  }

  relabel(row: number, label: Label): void {
    const { layout, points } = this.#result;
    this.#chosen.selected = row;
    if (points.arePuffins) this.#launch({ row, flies: label === "yes" });
    const edit = { kind: "label", row, label, column: layout.target?.name } as const;
    this.#edit(edit, points.arePuffins ? { remark: { kind: "flip", row } } : {});
  }

  remove(row: number): void {
    const text = `Removed ${nameOf(this.#result, row)}.`;
    this.#edit({ kind: "remove", row }, { remark: { kind: "text", text } });
  }

  rebalance(): void {
    this.#chosen.selected = null;
    this.#edit({ kind: "rebalance" }, { glide: 1100, remark: { kind: "rebalance" } });
  }

  clear(): void {
    this.#edit({ kind: "clear" });
  }

  /** Takes back every edit. Undo brings them back. */
  reset(): void {
    const remark = { kind: "text", text: "The data is back as it was before any edit." } as const;
    this.#chosen.selected = null;
    const { model } = this;
    const edits = model.scene.edits.filter((edit) => model.isGiven(edit));
    model.set({ ...model.scene, edits, step: null }, { glide: 400, remark });
  }

  stop(): void {
    clearTimeout(this.#flightTimer);
    this.flight = null;
  }

  #launch(flight: Editor["flight"]): void {
    this.stop();
    this.flight = flight;
    this.#flightTimer = setTimeout(() => {
      this.flight = null;
      this.changed();
    }, FLIGHT_MS);
  }

  #edit(edit: Edit, options: ChangeOptions = {}): void {
    const { model } = this;
    // A reader who is watching edits wants to watch this one too.
    const isWatched =
      model.scene.operation === "edit" && ["add", "remove", "rebalance"].includes(edit.kind);
    const step = isWatched && model.controls.has("playback") ? 0 : null;
    this.isOpen = true;
    model.edit(edit, { glide: 400, ...options }, step);
    if (model.scene.step === 0) this.player.play();
  }

  /** A whole point at a place. The features that the place lacks are the query's. */
  #pointAt(place: number[]): number[] {
    return this.#result.query.map((value, axis) => {
      const [low, high] = limitsOf(this.#result, axis);
      return Math.max(low, Math.min(high, place[axis] ?? value));
    });
  }
}
