import { html, type TemplateResult } from "lit";
import { Directive, directive } from "lit/directive.js";
import { MOST_LETTERS, PAD, type Place, readDrawing, type Stroke, writeDrawing } from "./drawing";

const KEY_STEP = 4;
const MOVES: Record<string, Place> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

function onPad(x: number, y: number): Place {
  const [column, row] = [x, y].map((value) => Math.max(0, Math.min(PAD - 1, Math.round(value))));
  return [column, row];
}

/** A square to draw in, by pointer or by keyboard. */
class Pad extends Directive {
  #strokes: Stroke[] = [];
  #change?: (drawing: string) => void;
  #pen: Place = [PAD / 2, 8];
  #down = false;
  /** What the reader last drew. Anything else on the pad is a sample, and a new stroke replaces it. */
  #own?: string;

  render(drawing: string, change?: (drawing: string) => void): TemplateResult {
    this.#strokes = readDrawing(drawing);
    this.#change = change;
    if (drawing !== this.#own) this.#down = false;
    const path = this.#strokes.map((stroke) => `M${stroke.join("L")}h0`).join("");
    const picture = html`<svg viewBox="0 0 ${PAD - 1} ${PAD - 1}" aria-hidden="true">
      <path d=${path}></path>
      <circle r="2.5" cx=${this.#pen[0]} cy=${this.#pen[1]} ?data-down=${this.#down}></circle>
    </svg>`;
    if (!change)
      return html`<div class="pad" role="img" aria-label="A drawn digit">${picture}</div>`;
    return html`<div class="pad" role="application" tabindex="0"
      aria-label="Drawing pad. The arrow keys move the pen, and Space lowers or lifts it."
      @pointerdown=${this.#press} @pointermove=${this.#drag} @keydown=${this.#key}
      @lostpointercapture=${this.#lift} @blur=${this.#lift}>${picture}</div>`;
  }

  #placeOf(event: PointerEvent): Place {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const scale = (PAD - 1) / width;
    return onPad((event.clientX - left) * scale, (event.clientY - top) * scale);
  }

  #publish(strokes: Stroke[]): void {
    const drawing = writeDrawing(strokes);
    if (drawing.length > MOST_LETTERS) return;
    if (this.#down) this.#own = drawing;
    this.#strokes = strokes;
    this.#change?.(drawing);
  }

  #lower(): void {
    const kept = writeDrawing(this.#strokes) === this.#own ? this.#strokes : [];
    this.#down = true;
    this.#publish([...kept, [this.#pen]]);
  }

  #move(to: Place): void {
    if (String(to) === String(this.#pen)) return;
    this.#pen = to;
    const last = this.#strokes.at(-1) ?? [];
    this.#publish(this.#down ? [...this.#strokes.slice(0, -1), [...last, to]] : this.#strokes);
  }

  #lift = (): void => {
    this.#down = false;
  };

  #press = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pen = this.#placeOf(event);
    this.#lower();
  };

  #drag = (event: PointerEvent): void => {
    const held = (event.currentTarget as Element).hasPointerCapture(event.pointerId);
    if (held && event.isPrimary) this.#move(this.#placeOf(event));
  };

  #key = (event: KeyboardEvent): void => {
    const move = MOVES[event.key];
    if (move) this.#move(onPad(this.#pen[0] + move[0], this.#pen[1] + move[1]));
    else if (event.key !== " ") return;
    else if (!this.#down) this.#lower();
    else {
      this.#lift();
      this.#publish(this.#strokes);
    }
    event.preventDefault();
    event.stopPropagation();
  };
}

export const pad = directive(Pad);
