import type { ReactiveController, ReactiveElement } from "lit";
import { startLibrary } from "./library";

export interface PresenceHooks {
  /** The library is ready and the element is near the screen. Runs again after each `stop`. */
  start(): void | Promise<void>;
  /** The element has left the page: dispose of its indexes, and end its workers and timers. */
  stop(): void;
  /** The library could not start, or `start` threw. */
  fail?(error: unknown): void;
}

const NEAR = "600px";

/** Starts an element when it is scrolled near, and stops it when it is removed. */
export class Presence implements ReactiveController {
  /** Whether the library may be called. */
  started = false;
  /** Why the element could not start: render `errorMessage(error)` when there is one. */
  error: unknown;

  private watcher?: IntersectionObserver;
  private attempt?: object;

  constructor(
    private readonly host: ReactiveElement,
    private readonly hooks: PresenceHooks,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    if (this.attempt) return;
    if (this.host.getAttribute("loading") === "eager") return void this.wake();
    // scrollMargin does for a scrolling container what rootMargin does for the page.
    const margins = { rootMargin: NEAR, scrollMargin: NEAR };
    this.watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) void this.wake();
    }, margins);
    this.watcher.observe(this.host);
  }

  hostDisconnected(): void {
    this.watcher?.disconnect();
    // An element that is only being moved is back before this runs, and keeps its state.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.attempt = undefined;
      if (!this.started) return;
      this.started = false;
      this.hooks.stop();
      this.host.requestUpdate();
    });
  }

  /** Starts now, however far from the screen. */
  async wake(): Promise<void> {
    if (this.attempt || !this.host.isConnected) return;
    this.watcher?.disconnect();
    const attempt = {};
    this.attempt = attempt;
    this.error = undefined;
    try {
      await startLibrary();
      if (this.attempt !== attempt) return;
      this.started = true;
      this.host.requestUpdate();
      await this.hooks.start();
    } catch (error) {
      if (this.attempt !== attempt) return;
      this.error = error;
      this.hooks.fail?.(error);
      this.host.requestUpdate();
    }
  }
}
