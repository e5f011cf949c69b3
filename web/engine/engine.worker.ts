import { defineWorker } from "../platform/runtime/define-worker";
import { Engine } from "./engine";

/** One engine for each figure that uses this worker. */
export class Engines {
  readonly byId: Record<number, Engine> = {};

  open(id: number): void {
    this.byId[id] = new Engine();
  }

  /** Loads the rows that another engine has, without a copy. */
  share(id: number, from: number): void {
    this.byId[id].load(this.byId[from].base);
  }

  close(id: number): void {
    this.byId[id].dispose();
    delete this.byId[id];
  }
}

export default defineWorker(new Engines());
