import type { Result } from "../../engine/result";
import { type Moment, momentOf } from "../../frame/moment";
import type { Regions, Sight } from "../../platform/picture";
import { messageOf } from "../../platform/runtime";
import {
  type Control,
  changeScene,
  changesOnlySearch,
  differOnlyInLooking,
  type Edit,
  parseControls,
  parseScene,
  type Scene,
  type SceneInput,
  withEdit,
} from "../../scene";
import { Driver } from "./driver";
import { History } from "./history";

/** What was just done, to be explained in place of the search's summary. */
export type Remark =
  { kind: "place" | "flip"; row: number } | { kind: "rebalance" } | { kind: "text"; text: string };

export interface ChangeOptions {
  /** Changes that name the same gesture are undone as one, until one of them is `done`. */
  gesture?: string;
  done?: boolean;
  /** How long the pictures take to glide to the new scene, in milliseconds. */
  glide?: number;
  remark?: Remark;
}

export interface ModelHooks {
  /** Something on show has changed. */
  changed(): void;
  /** The scene has changed and its result is on its way. */
  requested(): void;
  /** A scene has been worked out, or has failed. */
  arrived(): void;
  sightOf(result: Result): Sight;
}

/** An explorer's state: its scene, and what has been worked out from it. */
export class Model {
  history = new History(parseScene());
  result?: Result;
  moments: Moment[] = [];
  regions: Regions | null = null;
  lastChange: ChangeOptions = {};
  /** Why there is no picture, or why the last change was refused. */
  problem: string | null = null;

  readonly #givenEdits = new WeakSet<Edit>();
  #controls = parseControls(null);
  #isRunning = false;
  /** The step whose question is on show. It is no part of the scene, which opens at the verdict. */
  #asked: number | null = null;
  /** Whether the scene is the page's own, which is kept even if it fails, for the page to mend. */
  #isFromPage = true;
  readonly #driver = new Driver({
    sightOf: (result) => this.hooks.sightOf(result),
    progressed: () => this.hooks.changed(),
    done: (result, regions) => {
      this.#show(result);
      this.regions = regions;
      this.hooks.arrived();
    },
    failed: (error) => {
      this.problem = messageOf(error);
      if (this.#isFromPage || !this.result) this.#show(undefined);
      else this.#retreat(this.result.scene);
      this.hooks.arrived();
    },
  });

  constructor(private readonly hooks: ModelHooks) {}

  get scene(): Scene {
    return this.history.scene;
  }

  /** Stands for the piece of work that the scene belongs to. */
  get work(): object {
    return this.history.workOf(this.scene);
  }

  get controls(): Set<Control> {
    return this.#controls;
  }

  set controls(controls: Set<Control>) {
    this.#controls = controls;
    this.#show(this.result);
  }

  get isAsking(): boolean {
    return this.#asked !== null;
  }

  get isBusy(): boolean {
    return this.#driver.isBusy;
  }

  get stage(): number | null {
    return this.#driver.stage;
  }

  start(): void {
    this.#isRunning = true;
    this.refresh();
  }

  stop(): void {
    this.#isRunning = false;
    this.#driver.release();
    this.#show(undefined);
    this.regions = null;
  }

  /** Whether an edit is part of the data: a page that clears a set and adds points has made its own. */
  isGiven(edit: Edit): boolean {
    return this.#givenEdits.has(edit);
  }

  /** Takes a scene from the page's attributes or script. */
  setFromPage(scene: Scene): void {
    if (scene.edits !== this.scene.edits && scene.edits.some(({ kind }) => kind === "clear")) {
      for (const edit of scene.edits) this.#givenEdits.add(edit);
    }
    this.open(scene);
  }

  /** Shows a scene that is kept even if it fails, with the cause in place of the picture. */
  open(scene: Scene): void {
    this.#asked = null;
    if (this.result) this.history.push(scene);
    else this.history = new History(scene);
    this.#proceed({ glide: 250 });
    this.#isFromPage = true;
  }

  /** Takes a scene from the reader. If it fails, the last one comes back, with the cause. */
  set(scene: Scene | (() => Scene), options: ChangeOptions = {}): void {
    this.#take(typeof scene === "function" ? scene : () => scene, options, false);
  }

  /** Takes an edit from the reader, to be shown from `step`. */
  edit(edit: Edit, options: ChangeOptions, step: number | null = null): void {
    this.#take(() => ({ ...withEdit(this.scene, edit), step }), options, true);
  }

  /** A new search or a new index has other steps, so any change but the step shows the result. */
  change(change: SceneInput, options?: ChangeOptions): void {
    const keepsStep = "view" in change || "show" in change || "weighting" in change;
    const { operation, show } = this.scene;
    // An edit is watched once, and a build would hide a new search.
    const isHidden =
      changesOnlySearch(change) || (operation === "edit" && !keepsStep && !("step" in change));
    const shown: SceneInput =
      isHidden && show.query && operation !== "search"
        ? { operation: "search", step: null }
        : keepsStep
          ? {}
          : { step: null };
    this.set(() => changeScene(this.scene, { ...shown, ...change }), options);
  }

  /** Shows a step, or the question that comes before it. */
  seek(step: number | null, isAsking: boolean, glide: number): void {
    const asked = isAsking ? step : null;
    if (step === this.scene.step && asked === this.#asked) return;
    this.#asked = asked;
    if (step !== this.scene.step) {
      this.change({ step }, { glide });
      return;
    }
    this.lastChange = { glide };
    this.#show(this.result);
    this.hooks.arrived();
  }

  travel(direction: "undo" | "redo"): void {
    this.history[direction]();
    this.#proceed({ glide: 350 });
  }

  refuse(error: unknown): void {
    this.problem = messageOf(error);
    this.hooks.changed();
  }

  cancel(): void {
    this.#driver.stop();
    if (this.result) this.#retreat(this.result.scene);
    else this.problem = "The work was cancelled.";
    this.hooks.arrived();
  }

  /** Works the scene out again, as when the picture has changed size. */
  refresh(): void {
    if (this.#isRunning) this.#driver.request(this.scene, this.lastChange.done === false);
  }

  #take(make: () => Scene, options: ChangeOptions, isEdit: boolean): void {
    try {
      this.history.push(make(), options.gesture, isEdit);
    } catch (error) {
      this.refuse(error);
      return;
    }
    if (options.done) this.history.endGesture();
    this.#proceed(options);
  }

  #proceed(options: ChangeOptions): void {
    const { scene, result } = this;
    const isSameSearch = result && differOnlyInLooking(result.scene, scene);
    if (!isSameSearch || this.#asked !== scene.step) this.#asked = null;
    this.lastChange = options;
    this.problem = null;
    this.#isFromPage = false;
    this.refresh();
    this.hooks.requested();
  }

  #retreat(scene: Scene): void {
    this.history.retreat(scene);
    this.#asked = null;
    this.lastChange = {};
    // Should even this fail, there is nowhere further back to go.
    this.#isFromPage = true;
  }

  #show(result: Result | undefined): void {
    this.result = result;
    const isEarly = this.isAsking && result?.scene.step === this.#asked;
    const hidesAlpha = !this.controls.has("alpha");
    this.moments =
      result?.runs.map((run) => ({ ...momentOf(result, run, isEarly), hidesAlpha })) ?? [];
  }
}
