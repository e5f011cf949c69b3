import { differOnlyInLooking, type Scene } from "../../scene";

const MOST_REMEMBERED = 10_000;

/** The scene, with those that undo and redo lead to. */
export class History {
  #past: Scene[] = [];
  #future: Scene[] = [];
  #gesture?: string;
  readonly #works = new WeakMap<Scene, object>();

  constructor(public scene: Scene) {
    this.#works.set(scene, {});
  }

  /** Stands for one piece of work, through all its edits and settings. Other data is other work. */
  workOf(scene: Scene): object {
    return this.#works.get(scene) as object;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that name the same `gesture` are undone as one. Looking is never undone. */
  push(scene: Scene, gesture?: string, isEdit = false): void {
    const before = this.scene;
    const isSameWork = scene.data === before.data && (isEdit || scene.edits === before.edits);
    if (!this.#works.has(scene)) this.#works.set(scene, isSameWork ? this.workOf(before) : {});
    this.scene = scene;
    if (differOnlyInLooking(before, scene)) return;
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(before);
    if (this.#past.length > MOST_REMEMBERED) this.#past.shift();
    this.#gesture = gesture;
    this.#future = [];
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
    // The reader may have stepped or zoomed since, and then the past holds that scene in its place.
    const at = differOnlyInLooking(this.scene, scene)
      ? -1
      : this.#past.findLastIndex((past) => differOnlyInLooking(past, scene));
    if (at >= 0) this.#past.length = at;
    this.endGesture();
    this.scene = scene;
  }

  #travel(from: Scene[], to: Scene[]): void {
    const scene = from.pop();
    if (!scene) return;
    const left = this.scene;
    to.push(left);
    this.endGesture();
    const isSameSpace = (["data", "x", "y", "target"] as const).every(
      (key) => scene[key] === left[key],
    );
    this.scene = { ...scene, step: null, view: isSameSpace ? left.view : scene.view };
    this.#works.set(this.scene, this.workOf(scene));
  }
}
