import { messageOf } from "../../platform/runtime";
import { changeScene, parseScene, type Scene, type SceneInput } from "../../scene";

type Reader = (text: string) => unknown;

/** Text that is no number is left as it is, for the scene's schema to name. */
const number: Reader = (text) =>
  text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
const word: Reader = (text) => text;

interface Setting {
  read: Reader;
  /** The change to a scene that a value makes. */
  put(value: unknown): object;
  /** The value that a scene has. */
  get(scene: Scene): unknown;
}

function plain(key: keyof Scene, read: Reader): Setting {
  return { read, put: (value) => ({ [key]: value }), get: (scene) => scene[key] };
}

function ofIndex(key: "kind" | "alpha", read: Reader): Setting {
  return { read, put: (value) => ({ index: { [key]: value } }), get: ({ index }) => index[key] };
}

/** In the order in which they are applied. */
const SETTINGS: Record<string, Setting> = {
  x: plain("x", word),
  y: plain("y", word),
  target: plain("target", word),
  scale: plain("scale", word),
  metric: plain("metric", word),
  index: ofIndex("kind", word),
  k: plain("k", number),
  alpha: ofIndex("alpha", number),
  query: plain("query", (text) =>
    text
      .trim()
      .split(/\s*,\s*|\s+/)
      .map(number),
  ),
  step: plain("step", number),
};

/** Changing one of these starts the scene afresh. */
const FOUNDATIONS = ["scene", "data", "src"];

export const SCENE_ATTRIBUTES = [...FOUNDATIONS, ...Object.keys(SETTINGS)];

export function isJson(text: string): boolean {
  return /^\s*[{[]/.test(text);
}

/** Turns an element's attributes into scenes, and remembers what is wrong with each. */
export class AttributeReader {
  readonly problems = new Map<string, string>();
  /** The scene that the attributes' settings lie over. */
  #foundation = parseScene();

  constructor(private readonly host: HTMLElement) {}

  /** Runs `read`, and notes the cause against the attribute if it throws. */
  attempt<Value>(name: string, read: () => Value): Value | undefined {
    try {
      this.problems.delete(name);
      return read();
    } catch (error) {
      const text = this.host.getAttribute(name) ?? "";
      const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
      this.problems.set(name, `The attribute ${name}="${shown}" is wrong: ${messageOf(error)}`);
    }
  }

  /** `given` reads the `scene` attribute. Only what has `changed` is laid over the current scene. */
  apply(current: Scene, changed: Set<string>, given: () => SceneInput): Scene {
    const isFresh = FOUNDATIONS.some((name) => changed.has(name));
    let scene = isFresh ? this.#found(given) : current;
    const names = new Set(isFresh ? Object.keys(SETTINGS) : changed);
    if (!isFresh) scene = { ...scene, step: null };
    if (!isFresh && (changed.has("x") || changed.has("y"))) {
      // These were in the old columns' units.
      scene = { ...scene, query: null, view: null };
      if (this.host.hasAttribute("query")) names.add("query");
    }
    for (const [name, { read, put, get }] of Object.entries(SETTINGS)) {
      if (!names.has(name)) continue;
      const text = this.host.getAttribute(name);
      const value = text === null ? get(this.#foundation) : read(text);
      scene = this.attempt(name, () => changeScene(scene, put(value))) ?? scene;
    }
    return scene;
  }

  #found(given: () => SceneInput): Scene {
    const src = this.host.getAttribute("src");
    const data = src === null ? this.host.getAttribute("data") : { src };
    const own = data === null ? {} : { data };
    const withScene = (): Scene => {
      const input = given();
      return parseScene(Array.isArray(input) ? input : { ...input, ...own });
    };
    this.#foundation = this.attempt("scene", withScene) ?? parseScene(own);
    return this.#foundation;
  }
}
