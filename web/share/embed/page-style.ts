import { palette } from "../../platform/look/palette";

/** For a page that holds one figure and nothing else. */
export const pageStyle = `
  html { color-scheme: light dark; background: light-dark(${palette.paper}); }
  html[data-theme="light"] { color-scheme: light; }
  html[data-theme="dark"] { color-scheme: dark; }
  body { max-width: 1280px; margin: 0 auto; padding: 8px; }
`;
