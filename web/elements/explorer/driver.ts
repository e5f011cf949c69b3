import type { Result } from "../../engine/result";
import { Session } from "../../engine/session";
import type { Regions, Sight } from "../../platform/picture";
import type { Scene } from "../../scene";

export interface DriverHooks {
  /** The part of the space in which regions are wanted. */
  sightOf(result: Result): Sight;
  done(result: Result, regions: Regions | null): void;
  failed(error: unknown): void;
  /** `stage` has changed. */
  progressed(): void;
}

/** Work that takes longer than this shows its progress. */
const PATIENCE_MS = 250;

/** Keeps the session working on the newest scene. Those that arrive in between are skipped. */
export class Driver {
  /** The stage of the work in hand, once it has taken long enough to be worth showing. */
  stage: number | null = null;
  #session = this.#newSession();
  #isDragging = false;
  #reached = 0;
  #wanted?: Scene;
  #job?: { scene: Scene; timer: ReturnType<typeof setTimeout> };

  constructor(private readonly hooks: DriverHooks) {}

  get isBusy(): boolean {
    return this.#job !== undefined;
  }

  request(scene: Scene, isDragging: boolean): void {
    const { data, index } = this.#job?.scene ?? scene;
    // Slow work on other data or another index is of no use now.
    if (this.stage !== null && (data !== scene.data || index.kind !== scene.index.kind))
      this.stop();
    this.#wanted = scene;
    this.#isDragging = isDragging;
    this.#next();
  }

  stop(): void {
    clearTimeout(this.#job?.timer);
    this.#job = this.#wanted = undefined;
    this.#session.stop();
    this.#showStage(null);
  }

  /** Stops, and lets go of the data too. */
  release(): void {
    this.stop();
    this.#session = this.#newSession();
  }

  #newSession(): Session {
    return new Session((stage) => {
      this.#reached = stage;
      if (this.stage !== null) this.#showStage(stage);
    });
  }

  #showStage(stage: number | null): void {
    if (stage === this.stage) return;
    this.stage = stage;
    this.hooks.progressed();
  }

  async #next(): Promise<void> {
    const scene = this.#wanted;
    if (this.#job || !scene) return;
    const job = { scene, timer: setTimeout(() => this.#showStage(this.#reached), PATIENCE_MS) };
    [this.#job, this.#wanted] = [job, undefined];
    let report: () => void;
    try {
      const result = await this.#session.work(scene, this.#isDragging);
      const wantsRegions = scene.show.regions && this.#job === job;
      const regions = wantsRegions
        ? await this.#session.regions(result, this.hooks.sightOf(result))
        : null;
      report = () => this.hooks.done(result, regions);
    } catch (error) {
      // After a failure nothing is known of the worker, so the next scene starts with a new one.
      if (this.#job === job) this.#session.stop();
      report = () => this.#job ?? this.hooks.failed(error);
    }
    if (this.#job !== job) return;
    clearTimeout(job.timer);
    this.#job = undefined;
    void this.#next();
    if (!this.#job) this.#showStage(null);
    report();
  }
}
