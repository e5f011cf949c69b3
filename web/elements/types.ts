// The published types of `puffin-trees/elements`. They name no package that we bundle, since a
// user has not installed those. Nothing here is ever run.
import type { Scene as ParsedScene, SceneInput as PartOfScene } from "../scene";

type Spelt<Type> = Type extends object ? { [Key in keyof Type]: Spelt<Type[Key]> } : Type;

// A declaration file spells out an inferred type, where it would only name a declared one.
const spell = <Type>() => ({}) as Spelt<Type>;
const scene = spell<ParsedScene>();
const sceneInput = spell<Omit<PartOfScene, "index" | "compare">>();

export type Scene = typeof scene;
type IndexInput = Scene["index"]["kind"] | Partial<Scene["index"]>;
export type SceneInput = typeof sceneInput & { index?: IndexInput; compare?: IndexInput | null };

export interface PuffinElement extends HTMLElement {
  /** Resolves at the first picture, which is drawn when the element is scrolled near. */
  readonly ready: Promise<unknown>;
}

export interface PuffinExplorerElement extends PuffinElement {
  get scene(): Scene;
  set scene(scene: SceneInput);
  /** The current answer, nearest first. Ids are the table's row numbers from 0. */
  readonly neighbors: readonly { id: number; distance: number }[];
  /** Changes these fields of the scene and keeps the rest. */
  change(part: SceneInput): void;
}

export interface PuffinExerciseElement extends PuffinElement {
  /** A teacher's exercise, as an object or as JSON text. */
  definition: unknown;
}

declare global {
  interface HTMLElementTagNameMap {
    "puffin-explorer": PuffinExplorerElement;
    "puffin-experiment": PuffinElement;
    "puffin-exercise": PuffinExerciseElement;
  }
  interface HTMLElementEventMap {
    scenechange: CustomEvent<Scene>;
  }
}
