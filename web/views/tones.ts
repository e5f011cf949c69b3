import type { Colors } from "../platform/look/colors";
import { type Cloud, NO_TONE } from "../platform/picture";

/** The colour of each of the 256 tones, as CSS and as an opaque pixel. */
export interface Tones {
  css: string[];
  pixels: Uint32Array;
}

/** A canvas does the mixing, since a host may theme us in any colour syntax. */
export function mixTones(palette: Cloud["palette"], colors: Colors): Tones {
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 1 });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = colors.muted;
  context.fillRect(0, 0, 256, 1);
  if (palette === "ramp") {
    const ramp = context.createLinearGradient(0, 0, NO_TONE, 0);
    for (const [at, name] of (["low", "middle", "high"] as const).entries()) {
      ramp.addColorStop(at / 2, colors[name]);
    }
    context.fillStyle = ramp;
    context.fillRect(0, 0, NO_TONE, 1);
  } else {
    for (const [tone, name] of palette.entries()) {
      context.fillStyle = colors[name];
      context.fillRect(tone, 0, 1, 1);
    }
  }
  const { data } = context.getImageData(0, 0, 256, 1);
  return {
    css: Array.from({ length: 256 }, (_, at) => `rgb(${data.subarray(4 * at, 4 * at + 3).join()})`),
    pixels: new Uint32Array(data.buffer),
  };
}
