import type { Scene } from "../scene";

const MOST_REMEMBERED = 10_000;

/** The scene, with those that undo and redo lead to. */
export class History {
  #past: Scene[] = [];
  #future: Scene[] = [];
  #gesture?: string;

  constructor(public scene: Scene) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that name the same `gesture` are undone as one. */
  push(scene: Scene, gesture?: string): void {
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(this.scene);
    if (this.#past.length > MOST_REMEMBERED) this.#past.shift();
    this.#gesture = gesture;
    this.#future = [];
    this.scene = scene;
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  /** Goes back to a scene that worked, and forgets those since. */
  retreat(scene: Scene): void {
    const at = this.#past.lastIndexOf(scene);
    if (at >= 0) this.#past.length = at;
    this.endGesture();
    this.scene = scene;
  }

  #travel(from: Scene[], to: Scene[]): void {
    const scene = from.pop();
    if (!scene) return;
    to.push(this.scene);
    this.endGesture();
    this.scene = scene;
  }
}
