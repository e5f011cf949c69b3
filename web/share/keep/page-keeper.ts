import { messageOf } from "../../platform/runtime";
import { type Edit, parseScene, type Scene } from "../../scene";
import type { ExplorerState } from "../explorer";
import { leaveLink, readAddress } from "./address";
import { adoptStrayTables, adoptVersion1 } from "./adopt";
import { lastShown, rememberInTab, type Shown, writeShown } from "./last-shown";
import { decodeScene } from "./link";
import { Draft, Saver } from "./saver";
import { deleteScene, isWork, listScenes, readListed, renameScene, titleOf } from "./scene-list";
import { type Packed, unpack } from "./stored-tables";

const SAVE_DELAY_MS = 300;

/** One of the user's scenes, as a menu shows it. */
export interface Entry {
  id: string;
  title: string;
  edits: Edit[];
  /** Unset while it is only in this tab's memory. */
  editedAt?: number;
}

async function draftOf(stored: Packed & Shown, subject: string): Promise<Draft> {
  try {
    return new Draft(await unpack(stored), stored.from);
  } catch (cause) {
    throw new Error(`${subject} could not be opened: ${messageOf(cause)}`, { cause });
  }
}

/** Keeps the work of a page's own explorer, and follows the page's address. */
export class PageKeeper {
  entries: Entry[] = [];
  readonly #saver = new Saver(() => this.#save());
  readonly #drafts = new WeakMap<object, Draft>();
  /** What each visit last showed, for Back and Forward. */
  readonly #visits = new Map<string, Draft>();
  #address = readAddress();
  /** What the link in the address opened as. Until that is edited it is only being looked at. */
  #linked?: { work: object; edits: Edit[] };
  /** The draft on show, if a reload would not yet come back to it. */
  #unremembered?: { draft: Draft; visit: string; isLatest: boolean };
  #opening?: Promise<Draft>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly model: ExplorerState,
    private readonly changed: () => void,
  ) {}

  get isOpening(): boolean {
    return this.#opening !== undefined;
  }

  /** Whether a link's scene is on show, which is not in the list until it is edited. */
  get isOnLink(): boolean {
    return this.#address.link !== null;
  }

  /** The entry that is on show, if one is. */
  get shownId(): string | undefined {
    return isWork(this.model.scene) ? this.#drafts.get(this.model.work)?.id : undefined;
  }

  /** The titles of the scenes that could not be saved. */
  get failures(): string[] {
    return [...this.#saver.unsaved]
      .filter(({ hasFailed }) => hasFailed)
      .flatMap(({ id }) => this.entries.find((entry) => entry.id === id)?.title ?? []);
  }

  /** Opens the page's link, or else the scene from before a reload. */
  async start(signal: AbortSignal): Promise<void> {
    const flush = (): void => this.#save();
    addEventListener("popstate", () => this.#followAddress(), { signal });
    addEventListener("storage", () => this.#followOtherTabs(), { signal });
    addEventListener("pageshow", () => this.#followOtherTabs(), { signal });
    addEventListener("pagehide", flush, { signal });
    document.addEventListener("visibilitychange", flush, { signal });
    signal.addEventListener("abort", flush);
    const old = await adoptVersion1();
    await this.#openAddress(old);
    // Without IndexedDB there are no strays, and the first table to be saved says what is wrong.
    if (!old)
      void adoptStrayTables().then(
        () => this.#list(),
        () => {},
      );
  }

  /** Call whenever the model has a scene that is known to work. */
  keep(): void {
    const { scene, work, lastChange } = this.model;
    if (this.#opening) return;
    if (this.#linked?.work === work && this.#linked.edits === scene.edits) return;
    if (this.#address.link !== null) [this.#address, this.#linked] = [leaveLink(), undefined];
    const known = this.#drafts.get(work);
    const { visit } = this.#address;
    if (known?.scene === scene && this.#visits.get(visit) === known) return;
    const isRoutine = known && (known.scene.edits === scene.edits || lastChange.done === false);
    const draft = Object.assign(known ?? new Draft(scene), { scene });
    this.#drafts.set(work, draft);
    this.#visits.set(visit, draft);
    this.#unremembered = { draft, visit, isLatest: true };
    this.#saver.note(draft);
    if (isRoutine) this.#timer ??= setTimeout(() => this.#save(), SAVE_DELAY_MS);
    else this.#save();
    addEventListener("beforeunload", this.#askIfUnsaved);
  }

  async open(id: string): Promise<void> {
    this.#save();
    const unsaved = [...this.#saver.unsaved].find((draft) => draft.id === id);
    const listed = readListed(id);
    if (unsaved) await this.#show(Promise.resolve(unsaved));
    else if (listed) await this.#show(draftOf({ ...listed, from: listed }, `“${listed.title}”`));
    this.keep();
  }

  rename(id: string, title: string): void {
    renameScene(id, title);
    this.#list();
  }

  async delete(id: string): Promise<void> {
    for (const draft of this.#saver.unsaved) if (draft.id === id) this.#saver.unsaved.delete(draft);
    for (const [visit, draft] of this.#visits) if (draft.id === id) this.#visits.delete(visit);
    if (this.shownId === id) {
      this.model.open(parseScene());
      this.keep();
    }
    await deleteScene(id);
    this.retry();
  }

  retry(): void {
    this.#saver.save(true);
    this.#save();
  }

  /** If another tab has edited the scene on show, this tab's version is listed beside it. */
  #followOtherTabs(): void {
    const { visit } = this.#address;
    const draft = this.#visits.get(visit);
    const listed = draft?.from && readListed(draft.from.id);
    if (listed && listed.editedAt !== draft.from?.editedAt && isWork(draft.scene)) {
      this.#saver.note(draft);
      this.#unremembered ??= { draft, visit, isLatest: false };
      this.#save();
    } else this.#list();
  }

  #followAddress(): void {
    const before = this.#address;
    this.#address = readAddress(before);
    if (before.link === this.#address.link && before.visit === this.#address.visit) return;
    this.#save();
    void this.#openAddress();
  }

  async #openAddress(old: Packed | null = null): Promise<void> {
    const { link, visit } = this.#address;
    const find = async (): Promise<Draft> => {
      if (link !== null) return new Draft(await decodeScene(link));
      const stored = lastShown(visit) ?? old;
      const known = this.#visits.get(visit);
      return known ?? (stored ? draftOf(stored, "Your last scene") : new Draft(parseScene()));
    };
    await this.#show(find());
    if (this.#opening) return;
    const { work, scene } = this.model;
    this.#linked = link === null ? undefined : { work, edits: scene.edits };
    this.keep();
  }

  /** Of several that are on their way, the last to be asked for is shown. */
  async #show(opening: Promise<Draft>): Promise<void> {
    this.#opening = opening;
    const outcome = await opening.catch((error: Error) => error);
    if (this.#opening !== opening) return;
    if (outcome instanceof Draft) {
      this.model.open(outcome.scene);
      this.#drafts.set(this.model.work, outcome);
    } else this.model.refuse(outcome);
    this.#opening = undefined;
    this.#list();
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#saver.save();
    if (this.#unremembered) {
      const { draft, visit, isLatest } = this.#unremembered;
      const { scene } = draft;
      const from = isWork(scene) ? draft.from : undefined;
      rememberInTab(scene, from, visit);
      if (isLatest && (from || !isWork(scene))) writeShown(from ? { from } : { scene }, "browser");
      if (!this.#saver.unsaved.has(draft)) this.#unremembered = undefined;
    }
    if (this.#saver.unsaved.size === 0) removeEventListener("beforeunload", this.#askIfUnsaved);
    this.#list();
  }

  #list(): void {
    const entryOf = (id: string, title: string, { edits = [] }: Partial<Scene>): Entry => ({
      id,
      title,
      edits,
    });
    const listed = listScenes().map(({ id, title, scene, editedAt }) => ({
      ...entryOf(id, title, scene),
      editedAt,
    }));
    const unlisted = [...this.#saver.unsaved]
      .filter((draft) => !listed.some(({ id }) => id === draft.id))
      .map(({ id, scene }) => entryOf(id, titleOf(scene.data), scene));
    this.entries = [...unlisted, ...listed];
    this.changed();
  }

  /** Storage may be off or full, or a table may still be on its way there. */
  readonly #askIfUnsaved = (event: BeforeUnloadEvent): void => {
    this.#save();
    if (this.#saver.unsaved.size > 0) event.preventDefault();
  };
}
