import { html, LitElement, nothing, type TemplateResult } from "lit";
import type { Neighbor } from "puffin-trees";
import type { Table } from "../../data/table/types";
import { currentTable } from "../../engine/current-table";
import type { Result } from "../../engine/result";
import { controls, theme } from "../../platform/look";
import { errorMessage, messageOf, Presence } from "../../platform/runtime";
import {
  changeScene,
  copyOf,
  type Label,
  parseScene,
  type Scene,
  type SceneInput,
} from "../../scene";
import type { PageKeeper } from "../../share/keep/page-keeper";
import { type Sight, viewStyles } from "../../views";
import { SCENE_ATTRIBUTES } from "./attributes";
import { openDialog } from "./dialogs";
import { Editor } from "./editor";
import { bringPasted, type InputHooks, listenWithin } from "./host-input";
import { layoutStyles } from "./layout-styles";
import { Model } from "./model";
import { type PaneContext, Panes } from "./panes";
import { cliffStyles } from "./parts/cliff";
import { codeStyles } from "./parts/code-pane";
import type { Context, Dialog } from "./parts/context";
import { announcement, figure, progress } from "./parts/figure";
import { footnotes } from "./parts/legend";
import { neighborStyles, slideInNeighbors } from "./parts/neighbors";
import { saveFailure } from "./parts/save-failure";
import { settings } from "./parts/settings";
import { Player } from "./player";
import { SceneFeed } from "./scene-feed";
import { explorerStyles } from "./styles";

/** What the first index made of the query. */
export interface Answer {
  query: number[];
  neighbors: Neighbor[];
  /** The rows whose distance was computed, in order. */
  examined: number[];
  prediction: Label | null;
}

const OWN_ATTRIBUTES = [...SCENE_ATTRIBUTES, "controls"];

/** `<puffin-explorer>`: a scene, drawn from the real index and open to the reader's hands. */
export class PuffinExplorer extends LitElement {
  static override styles = [
    theme,
    controls,
    viewStyles,
    explorerStyles,
    neighborStyles,
    layoutStyles,
    cliffStyles,
    codeStyles,
  ];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares the class that it is asked through.
    return [...super.observedAttributes, ...OWN_ATTRIBUTES];
  }

  readonly #redraw = (): void => this.requestUpdate();
  readonly #model: Model = new Model({
    changed: this.#redraw,
    requested: () => {
      this.#keep();
      // On the page the result comes before the next paint, so drawing now would be drawing twice.
      if (this.#model.result?.isRemote !== false) this.requestUpdate();
    },
    arrived: () => this.#arrived(),
    sightOf: (result) => this.#sightOf(result),
  });
  readonly #player = new Player(this.#model, this.#redraw);
  readonly #editor = new Editor(this.#model, this.#player, this.#redraw);
  readonly #feed = new SceneFeed(this, this.#model, this.#redraw);
  readonly #presence = new Presence(this, { start: () => this.#start(), stop: () => this.#stop() });
  readonly #paneContext: PaneContext = {
    model: this.#model,
    editor: this.#editor,
    pointer: {},
    redraw: this.#redraw,
  };
  readonly #inputHooks: InputHooks = {
    model: this.#model,
    bring: (source) => this.open("import", source),
    hold: (isHeld) =>
      this.renderRoot.querySelector(".explorer")?.classList.toggle("dropping", isHeld),
  };
  #panes: Panes[] = [];
  #keeper?: PageKeeper;
  #pageListeners?: AbortController;
  #waiting: ((failure?: Error) => void)[] = [];
  #drawn?: Scene;
  #focused?: Element | null;
  #glide = 0;
  #announcement = "";
  #isMoreOpen = false;
  #isSightGuessed = false;

  /** Resolves once the scene is drawn, and rejects with the cause if it cannot be. */
  get ready(): Promise<void> {
    const ready = new Promise<void>((resolve, reject) => {
      this.#waiting.push((failure) => (failure ? reject(failure) : resolve()));
    });
    // The cause is shown in place, so a caller who does not ask for it is not troubled with it.
    ready.catch(() => {});
    this.requestUpdate();
    return ready;
  }

  get scene(): Scene {
    this.#feed.flush();
    return copyOf(this.#model.scene);
  }

  /** Takes any part of a scene, and fills in the rest. Text is read as the attribute is. */
  set scene(input: SceneInput | string) {
    if (typeof input === "string") {
      this.setAttribute("scene", input);
      return;
    }
    const { data } = this.#model.scene;
    const scene = parseScene(input);
    this.#feed.overrule();
    this.#model.setFromPage(input.data === data ? { ...scene, data } : scene);
  }

  /** The current answer, nearest first. Ids are the table's rows, from 0. */
  get neighbors(): Neighbor[] {
    return structuredClone(this.#model.result?.runs[0].search?.outcome.best ?? []);
  }

  get answer(): Answer | null {
    const { result } = this.#model;
    if (!result) return null;
    const [{ search, prediction }] = result.runs;
    const value = prediction?.value;
    return {
      query: [...result.query],
      neighbors: this.neighbors,
      examined: Array.from(search?.outcome.examined ?? []),
      prediction:
        (result.layout.task === "classify" ? result.points.classes[value ?? -1] : value) ?? null,
    };
  }

  /** The message on show, if something is wrong. */
  get error(): string | null {
    return this.#problems().join(" ") || null;
  }

  /** Changes some settings and keeps the rest. */
  change(change: SceneInput): void {
    this.#feed.flush();
    this.#model.setFromPage(changeScene(this.#model.scene, change));
  }

  play(): void {
    this.#feed.flush();
    this.#player.play();
  }

  pause(): void {
    this.#player.pause();
  }

  /** The panes on show, brought to rest, each a stack of canvases and an SVG. */
  picture(): HTMLElement[] {
    for (const { space } of this.#panes) space.settle();
    return [...this.renderRoot.querySelectorAll<HTMLElement>(".pictures .pane")];
  }

  /** The data with the edits made. */
  async points(): Promise<Table> {
    return currentTable(await this.result());
  }

  /** The scene as it was worked out, for the dialogs. */
  async result(): Promise<Result> {
    await this.ready;
    return this.#model.result as Result;
  }

  /** Opens one of the explorer's dialogs. */
  async open(dialog: Dialog, source?: File | string): Promise<void> {
    this.#player.pause();
    this.requestUpdate();
    try {
      const chosen = await openDialog(this, dialog, source, this.#keeper);
      if (!chosen) return;
      this.#model.set(parseScene(chosen));
      // The dialog is opened from below the picture, which may by then be off the screen.
      if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
    } catch (error) {
      this.#model.refuse(error);
    }
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (OWN_ATTRIBUTES.includes(name)) this.#feed.note(name, text);
    else super.attributeChangedCallback(name, old, text);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A script may have set the property before the element was defined.
    if (!Object.hasOwn(this, "scene")) return;
    const early = this.scene;
    Reflect.deleteProperty(this, "scene");
    this.scene = early;
  }

  protected override render(): TemplateResult {
    const { result, moments } = this.#model;
    while (this.#panes.length < moments.length) this.#panes.push(new Panes(this.#paneContext));
    const problems = this.#problems();
    const context = result && {
      model: this.#model,
      result,
      editor: this.#editor,
      player: this.#player,
      keeper: this.#keeper,
      open: (dialog: Dialog) => this.open(dialog),
    };
    const canRestart = !result && problems.length > 0 && this.hasAttribute("linked");
    const messages = problems.map(errorMessage);
    // Focusable, so that after a click on the picture Ctrl+Z and a paste come here.
    return html`<div class="explorer" tabindex="-1">
      ${context ? this.#renderAll(context, messages) : problems.length > 0 ? messages : html`<div class="waiting"></div>`}
      ${canRestart ? html`<button @click=${() => this.#model.setFromPage(parseScene())}>Back to the puffins</button>` : nothing}
      ${progress(this.#model)}
      <p class="visually-hidden" role="status">${this.#announcement}</p>
    </div>`;
  }

  protected override willUpdate(): void {
    this.#focused = this.shadowRoot?.activeElement;
  }

  protected override firstUpdated(): void {
    listenWithin(this.renderRoot.querySelector(".explorer") as HTMLElement, this.#inputHooks);
  }

  protected override updated(): void {
    const { moments, result } = this.#model;
    for (const spare of this.#panes.splice(moments.length)) spare.dispose();
    for (const [at, moment] of moments.entries()) {
      this.#panes[at].draw(moment, this.#glide, this.#player.isPlaying);
    }
    if (this.#glide > 0) slideInNeighbors(this.renderRoot, this.#glide);
    this.#glide = 0;
    // A control that has done its work may go, as Reset does. The focus stays in the explorer.
    if (this.#focused?.isConnected === false) {
      this.renderRoot.querySelector<HTMLElement>(".explorer")?.focus({ preventScroll: true });
    }
    // Regions that were worked out before there was a picture to measure are too coarse.
    if (this.#isSightGuessed && this.#panes[0]?.space.pane.clientWidth) {
      this.#isSightGuessed = false;
      this.#model.refresh();
    }

    const before = this.#drawn;
    const isIdle = !this.#model.isBusy && !this.#feed.isPending && !this.#keeper?.isOpening;
    this.#drawn = result?.scene ?? before;
    if (result && before && result.scene !== before) {
      const detail = copyOf(result.scene);
      this.dispatchEvent(new CustomEvent("scenechange", { detail, bubbles: true, composed: true }));
    }
    const cause = this.#presence.error
      ? messageOf(this.#presence.error)
      : isIdle && this.#model.problem;
    if ((result && isIdle) || cause) {
      for (const settle of this.#waiting.splice(0))
        settle(result ? undefined : new Error(cause as string));
    }
  }

  #renderAll(context: Context, messages: unknown): TemplateResult {
    const toggle = (panel: "edit" | "more"): void => {
      if (panel === "edit") this.#editor.isOpen = !this.#editor.isOpen;
      else this.#isMoreOpen = !this.#isMoreOpen;
      this.requestUpdate();
    };
    // Messages go under the picture, which would otherwise jump from beneath a drag.
    return html`${figure(context, this.#panes)}${messages}${saveFailure(context)}${settings(context, this.#isMoreOpen, toggle)}${footnotes(context)}`;
  }

  #problems(): string[] {
    const { error } = this.#presence;
    const all = [error ? messageOf(error) : null, ...this.#feed.problems, this.#model.problem];
    return all.filter((problem) => problem !== null);
  }

  #sightOf({ points: { axes }, scene }: Result): Sight {
    const sight = this.#panes[0]?.space.sightOf({ axes, view: scene.view });
    this.#isSightGuessed = !(sight?.width > 1);
    return this.#isSightGuessed ? { ...(scene.view ?? axes), width: 60, height: 60 } : sight;
  }

  /** Other data is kept once it has been drawn. Changes to it need not wait for a slow index. */
  #keep(): void {
    const { result, history, work } = this.#model;
    if (result && history.workOf(result.scene) === work) this.#keeper?.keep();
  }

  #arrived(): void {
    this.#keep();
    const { lastChange, result } = this.#model;
    this.#glide = lastChange.glide ?? 0;
    lastChange.glide = 0;
    const isMidGesture = lastChange.done === false;
    if (result && this.#drawn && !isMidGesture) this.#announcement = announcement(this.#model);
    this.requestUpdate();
  }

  async #start(): Promise<void> {
    this.#feed.flush();
    if (this.hasAttribute("linked")) {
      this.#pageListeners = new AbortController();
      const { signal } = this.#pageListeners;
      document.addEventListener("paste", (event) => bringPasted(this.#inputHooks, event), {
        signal,
      });
      try {
        const { PageKeeper } = await import("../../share/keep/page-keeper");
        this.#keeper ??= new PageKeeper(this.#model, this.#redraw);
        await this.#keeper.start(signal);
      } catch (error) {
        this.#model.refuse(error);
      }
    }
    if (this.#presence.started) this.#model.start();
  }

  #stop(): void {
    this.#pageListeners?.abort();
    this.#player.pause();
    this.#editor.stop();
    this.#model.stop();
  }
}
