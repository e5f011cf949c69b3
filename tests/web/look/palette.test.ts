import { rgb } from "d3-color";
import { expect, test } from "vitest";
import { colorNames, palette } from "../../../web/platform/look/palette";

// WCAG 2's relative luminance and contrast ratio.
function luminance(color: string) {
  const { r, g, b } = rgb(color);
  const linear = (byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
}

function contrast(a: string, b: string) {
  const [dark, light] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}

const backgrounds = ["paper", "surface"];
const fills = [...backgrounds, "line", "low", "middle", "high"];
const isMarkOnly = (name) => ["edge", "pruned"].includes(name) || name.startsWith("class-");

test.each([
  ["light", 0],
  ["dark", 1],
])("in the %s theme, text has a contrast of 4.5 and marks of 3", (_, theme) => {
  const faint = colorNames
    .filter((name) => !fills.includes(name))
    .flatMap((name) => backgrounds.map((background) => ({ name, background })))
    .filter(
      ({ name, background }) =>
        contrast(palette[name][theme], palette[background][theme]) < (isMarkOnly(name) ? 3 : 4.5),
    );
  expect(faint).toEqual([]);
});
