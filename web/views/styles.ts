import { css } from "lit";
import { spaceStyles } from "./space-styles";
import { treeStyles } from "./tree-styles";

/** Styles for `SpaceView` and `TreeView`. Set a pane's `height` or `aspect-ratio` to resize it. */
export const viewStyles = css`
  .pane { position: relative; min-width: 0; aspect-ratio: 8 / 7; user-select: none; -webkit-user-select: none; }
  .pane > canvas, .pane > svg { position: absolute; inset: 0; width: 100%; height: 100%; }
  .pane > svg { overflow: visible; touch-action: pan-x pan-y; -webkit-tap-highlight-color: transparent; }
  .pane text { font: 1em var(--pt-font); fill: var(--pt-muted); }
  .pane svg :focus { outline: none; }

  ${spaceStyles}
  .pane .right { --tone: var(--pt-good); }
  .pane .wrong { --tone: var(--pt-bad); }

  .cursor:focus-visible, .handle:focus-visible .halo {
    stroke: var(--pt-accent); stroke-width: 2.5;
  }

  ${treeStyles}
`;
