import { easeCubicInOut } from "d3-ease";
import { type Timer, timer } from "d3-timer";
import { motionDuration } from "../platform/look/theme";

/** One thing's way from one state to the next. */
export class Motion {
  /** How much of the way has been gone: 1 at rest. */
  share = 1;
  #timer?: Timer;

  constructor(private readonly moved: () => void) {}

  start(milliseconds: number): void {
    this.stop();
    const duration = motionDuration(milliseconds);
    if (duration === 0) return;
    this.share = 0;
    this.#timer = timer((elapsed) => {
      if (elapsed >= duration) this.stop();
      else this.share = easeCubicInOut(elapsed / duration);
      this.moved();
    });
  }

  /** Jumps to the end. Says whether there was any way left to go. */
  stop(): boolean {
    const wasMoving = this.share < 1;
    this.#timer?.stop();
    this.share = 1;
    return wasMoving;
  }
}
