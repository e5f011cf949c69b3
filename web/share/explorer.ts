import type { Result } from "../engine/result";
import type { Scene } from "../scene";

/** What the dialogs ask of the explorer that they are opened from. */
export interface Explorer extends HTMLElement {
  readonly scene: Scene;
  readonly ready: Promise<unknown>;
  /** The panes on show. */
  picture(): HTMLElement[];
  result(): Promise<Result>;
  open(dialog: "embed"): Promise<void>;
}

/** What saving asks of an explorer's state. */
export interface ExplorerState {
  readonly scene: Scene;
  /** Stands for the piece of work that the scene belongs to. */
  readonly work: object;
  /** `done` is false in the middle of a drag. */
  readonly lastChange: { done?: boolean };
  open(scene: Scene): void;
  refuse(error: unknown): void;
}
