import { palette } from "./palette";

const defaults = {
  ...Object.fromEntries(
    Object.entries(palette).map(([name, [light, dark]]) => [name, `light-dark(${light},${dark})`]),
  ),
  font: `system-ui,-apple-system,"Segoe UI",Roboto,Inter,sans-serif`,
  "font-mono": `ui-monospace,"SF Mono",Menlo,Consolas,"Liberation Mono",monospace`,
  "font-size": "15px",
  radius: "8px",
};

/**
 * The theme, as CSS declarations. Hosts set `--puffin-*` and our styles read `--pt-*`: a default
 * declared under the public name would hide a value that the element inherits from the page.
 */
export const tokens = Object.entries(defaults)
  .map(([name, value]) => `--pt-${name}:var(--puffin-${name},${value});`)
  .join("")
  .concat("color-scheme:var(--puffin-scheme,light dark)!important;");
