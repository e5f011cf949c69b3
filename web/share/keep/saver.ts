import type { Scene } from "../../scene";
import { isWork, lacksTable, type Revision, saveScene } from "./scene-list";
import { ownTable } from "./scene-size";
import { newKey, storeTable } from "./stored-tables";

/** A piece of work as this tab has it. */
export class Draft {
  /** Stands for it in the list until it is saved. */
  readonly key = newKey();
  from?: Revision;
  isStoring = false;
  hasFailed = false;

  constructor(
    public scene: Scene,
    from?: Revision,
  ) {
    this.from = from && { id: from.id, editedAt: from.editedAt };
  }

  get id(): string {
    return this.from?.id ?? this.key;
  }
}

/** Writes drafts to the list, and holds on to those that it cannot write. */
export class Saver {
  readonly unsaved = new Set<Draft>();

  /** `settled` is called when a table has been stored, or could not be. */
  constructor(private readonly settled: () => void) {}

  note(draft: Draft): void {
    if (isWork(draft.scene)) this.unsaved.add(draft);
    else this.unsaved.delete(draft);
  }

  /** A table may be 100 MB, so one that has failed is tried again only when asked. */
  save(retriesTables = false): void {
    for (const draft of this.unsaved) {
      if (draft.isStoring) continue;
      if (!lacksTable(draft.scene)) this.#write(draft);
      else if (retriesTables || !draft.hasFailed) void this.#store(draft);
    }
  }

  async #store(draft: Draft): Promise<void> {
    const table = ownTable(draft.scene);
    draft.isStoring = true;
    try {
      if (table) await storeTable(table);
      if (this.unsaved.has(draft)) this.#write(draft);
    } catch {
      draft.hasFailed = true;
    }
    draft.isStoring = false;
    this.settled();
  }

  #write(draft: Draft): void {
    try {
      const { id, editedAt } = saveScene(draft.scene, draft.from);
      Object.assign(draft, { from: { id, editedAt }, hasFailed: false });
      this.unsaved.delete(draft);
    } catch {
      draft.hasFailed = true;
    }
  }
}
