import { type ColorName, colorNames, cssColor } from "./palette";

/** Each colour as the browser resolved it, such as `rgb(23, 125, 76)`. */
export type Colors = Record<ColorName, string>;

/**
 * Gives canvas code and picture exports the colours in force under `parent`, which is a shadow
 * root styled by `theme` or an element in one. `onChange` runs when the system, the `theme`
 * attribute or the host's CSS changes any of them.
 */
export function watchColors(parent: ParentNode, onChange?: () => void): () => Colors {
  const holder = document.createElement("span");
  holder.style.cssText = "position:absolute;visibility:hidden";
  // A root of their own keeps the swatches from the rule that stops transitions.
  const root = holder.attachShadow({ mode: "closed" });
  const swatches = colorNames.map((name) => {
    const swatch = root.appendChild(document.createElement("i"));
    // A transition is the only event that CSS sends when a computed value changes.
    swatch.style.cssText = `color:${cssColor(name)};transition:color 1ms;forced-color-adjust:none`;
    return [name, swatch] as const;
  });
  let pending = 0;
  root.addEventListener("transitionend", () => {
    cancelAnimationFrame(pending);
    pending = requestAnimationFrame(() => onChange?.());
  });
  parent.append(holder);
  return () =>
    Object.fromEntries(
      swatches.map(([name, swatch]) => [name, getComputedStyle(swatch).color]),
    ) as Colors;
}
