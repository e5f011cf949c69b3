const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/**
 * Knows the second half of a double click or tap, and a key that is held down. By then the first
 * press has changed the page, so the second would land on something that the reader has not seen.
 */
export class Repeats {
  /** Whether the press now under way repeats the one before. */
  isRepeating = false;
  #lastTap?: PointerEvent;
  #lastButton?: Element | null;

  constructor(root: EventTarget, signal?: AbortSignal) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => root.addEventListener(type, listener as EventListener, { capture: true, signal });
    on("pointerdown", (event) => this.#press(event));
    on("mousedown", ({ detail }) => {
      this.isRepeating ||= detail > 1;
    });
    on("keydown", (event) => this.#key(event));
    on("click", (event) => this.#click(event));
  }

  /** Keeps the rest of a double tap from what lay under a root that has just gone. */
  shield(uncovered: HTMLElement): void {
    const over = new AbortController();
    const options = { capture: true, passive: false, signal: over.signal };
    const block = (event: Event): void => {
      if (event instanceof PointerEvent) this.#press(event);
      if (this.isRepeating) {
        // A touch that is cancelled makes no click.
        event.preventDefault();
        event.stopPropagation();
      } else over.abort();
    };
    for (const type of ["pointerdown", "touchstart"])
      uncovered.addEventListener(type, block, options);
  }

  /** A browser counts a mouse's clicks in `detail`, but need not count taps. */
  #press(event: PointerEvent): void {
    const last = this.#lastTap;
    this.#lastTap = event.pointerType === "mouse" ? undefined : event;
    this.isRepeating =
      last !== undefined &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.screenX - last.screenX, event.screenY - last.screenY) < DOUBLE_TAP_PIXELS;
  }

  #key(event: KeyboardEvent): void {
    this.isRepeating = false;
    const isInEditor = (event.target as Element).closest(".editor");
    if (!event.repeat || isInEditor || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** A button marked `data-repeats`, such as Undo, is meant to be pressed in quick succession. */
  #click(event: MouseEvent): void {
    const button = (event.target as Element).closest("button");
    const isMeant = button === this.#lastButton && button?.hasAttribute("data-repeats");
    // A click from a screen reader or a script has no press, and a count of 0.
    if (button && this.isRepeating && event.detail > 0 && !isMeant) event.stopPropagation();
    else this.#lastButton = button;
  }
}
