import { between, span } from "../platform/extent";
import type { Axes, Extent } from "../platform/picture";
import { changeDetector } from "./layer";
import { Motion } from "./motion";
import { fitViewport, gutterFor, type PaneSize, type Viewport } from "./viewport";

const GLIDE_MS = 550;

/** Where the view should be. The reader's `view` outranks the step's `focus`. */
export interface Aim {
  axes: Axes;
  view?: Extent | null;
  focus?: Extent | null;
}

/** What is in sight, and the room that its ticks take. */
interface Shot extends Extent {
  gutter: number;
}

/** A zoom looks steady when the scale changes by the same factor in each instant. */
function shotBetween(from: Shot, to: Shot, time: number): Shot {
  const growth = span(to.x) / span(from.x);
  const share = Math.abs(growth - 1) < 1e-6 ? time : (growth ** time - 1) / (growth - 1);
  return {
    x: between(from.x, to.x, share),
    y: between(from.y, to.y, share),
    gutter: from.gutter + (to.gutter - from.gutter) * time,
  };
}

/** Decides what is in sight from one instant to the next. */
export class Camera {
  readonly #motion: Motion;
  readonly #settingChanged = changeDetector();
  readonly #focusChanged = changeDetector();
  readonly #shotChanged = changeDetector();
  #from!: Shot;
  #to!: Shot;
  #shot!: Shot;
  #viewport!: Viewport;
  #isHeld = false;

  /** `moved` runs when the view has moved of itself. */
  constructor(private readonly moved: () => void) {
    this.#motion = new Motion(moved);
  }

  /** What is in sight now, on the way to `aim`. */
  look({ axes, view, focus }: Aim, size: PaneSize, glides: boolean): Viewport {
    const setting = [axes.x, axes.y, axes.equal, view?.x, view?.y].join();
    const isNewSetting = this.#settingChanged(setting, size);
    const target = view ?? focus ?? axes;
    if (this.#focusChanged([target.x, target.y].join()) || isNewSetting) {
      this.#from = this.#shot;
      this.#to = { x: target.x, y: target.y, gutter: gutterFor(target.y, size) };
      if (glides && !isNewSetting && !this.#isHeld) this.#motion.start(GLIDE_MS);
      else this.#motion.stop();
    }
    if (!this.#isHeld || isNewSetting) {
      const { share } = this.#motion;
      this.#shot =
        share === 1
          ? this.#to
          : share === 0
            ? this.#from
            : shotBetween(this.#from, this.#to, share);
    }
    if (this.#shotChanged(this.#shot)) {
      this.#viewport = fitViewport(this.#shot, axes.equal, view ? null : axes, size);
    }
    return this.#viewport;
  }

  /** Keeps the view from moving under a finger, unless that finger is panning it. */
  hold(): void {
    this.#isHeld = true;
    this.#motion.stop();
  }

  release(glides: boolean): void {
    if (!this.#isHeld) return;
    this.#isHeld = false;
    if (this.#shot === this.#to) return;
    this.#from = this.#shot;
    if (glides) this.#motion.start(GLIDE_MS);
    this.moved();
  }

  settle(): void {
    if (this.#motion.stop()) this.moved();
  }
}
