import { parseControls, type SceneInput } from "../../scene";
import { decodeScene } from "../../share/keep/link";
import { AttributeReader, isJson } from "./attributes";
import type { Model } from "./model";

/** Brings scenes to the model from the element's attributes. */
export class SceneFeed {
  readonly #reader: AttributeReader;
  readonly #changed = new Set<string>();
  #given: () => SceneInput = () => ({});
  /** A link that is being unpacked, which the other attributes must wait for. */
  #decoding?: object;

  constructor(
    host: HTMLElement,
    private readonly model: Model,
    private readonly changed: () => void,
  ) {
    this.#reader = new AttributeReader(host);
  }

  get problems(): string[] {
    return [...this.#reader.problems.values()];
  }

  get isPending(): boolean {
    return this.#changed.size > 0;
  }

  /** Attributes that are set together are applied together, in a microtask. */
  note(name: string, text: string | null): void {
    if (name === "controls") {
      this.model.controls =
        this.#reader.attempt(name, () => parseControls(text)) ?? parseControls(null);
      this.changed();
      return;
    }
    if (name === "scene") this.#readScene(text);
    this.#changed.add(name);
    queueMicrotask(() => this.flush());
  }

  flush(): void {
    if (this.#changed.size === 0 || this.#decoding) return;
    const scene = this.#reader.apply(this.model.scene, this.#changed, this.#given);
    this.#changed.clear();
    this.model.setFromPage(scene);
  }

  /** A script has set the scene, which outranks the attributes so far. */
  overrule(): void {
    this.#decoding = undefined;
    this.flush();
  }

  #readScene(text: string | null): void {
    this.#decoding = undefined;
    if (!text || isJson(text)) {
      this.#given = () => JSON.parse(text || "{}");
      return;
    }
    const decoding = {};
    this.#decoding = decoding;
    const finish = (given: () => SceneInput): void => {
      if (this.#decoding !== decoding) return;
      [this.#given, this.#decoding] = [given, undefined];
      this.flush();
    };
    decodeScene(text).then(
      (scene) => finish(() => scene),
      (error) =>
        finish(() => {
          throw error;
        }),
    );
  }
}
