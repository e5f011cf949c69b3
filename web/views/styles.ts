import { css } from "lit";
import { treeStyles } from "./tree-styles";

/** Styles for `SpaceView` and `TreeView`. Set a pane's `height` or `aspect-ratio` to resize it. */
export const viewStyles = css`
  .pane { position: relative; min-width: 0; aspect-ratio: 8 / 7; user-select: none; -webkit-user-select: none; }
  .pane > canvas, .pane > svg { position: absolute; inset: 0; width: 100%; height: 100%; }
  .pane > svg { overflow: visible; touch-action: pan-x pan-y; -webkit-tap-highlight-color: transparent; }
  .pane text { font: 11px var(--pt-font); fill: var(--pt-muted); }
  .pane svg :focus { outline: none; }
  .pane .names text, .pane .measures text, .pane .handle text {
    paint-order: stroke; stroke: var(--pt-paper); stroke-width: 3px; stroke-linejoin: round;
    pointer-events: none;
  }
  .pane .names text, .pane .measures text { text-anchor: middle; }
  .pane .measures text { font-weight: 600; font-size: 12px; fill: var(--pt-ink); }

  .axes .domain { display: none; }
  .axes line { stroke: var(--pt-edge); }
  .axes rect { fill: none; stroke: var(--pt-line); }
  .pane .axis-label { font-size: 12.5px; font-weight: 600; fill: var(--pt-ink); }
  .puffin.faded { opacity: 0.5; }
  .fit path { fill: none; stroke: var(--pt-ink); stroke-width: 2; stroke-linejoin: round; }

  .figure, .mark { fill: none; stroke: var(--tone); stroke-width: 2; stroke-linejoin: round; }
  .figure.radius { --tone: var(--pt-query); stroke-width: 1.5; fill: var(--tone); fill-opacity: 0.07; }
  .figure.reach { --tone: var(--pt-query); stroke-width: 1.5; stroke-dasharray: 5 4; }
  .figure.link { --tone: var(--pt-neighbor); stroke-width: 1.5; }
  .figure.bound { --tone: var(--pt-ink); stroke-dasharray: 1 4; stroke-linecap: round; }
  .figure.measure, .figure.current, .mark.current { --tone: var(--pt-examined); }
  .figure.pruned { --tone: var(--pt-pruned); stroke-width: 2.5; }
  .figure.lit, .mark.lit, .mark.selected { --tone: var(--pt-ink); stroke-width: 1.5; }
  .figure.lit { fill: var(--tone); fill-opacity: 0.05; }
  .figure.line { fill: none; }
  .mark.selected { stroke-dasharray: 3 3; }
  .mark.neighbor { --tone: var(--pt-neighbor); fill: var(--tone); fill-opacity: 0.14; }
  .figure.missed, .mark.missed { --tone: var(--pt-missed); stroke-dasharray: 4 2.5; }
  .pane .right { --tone: var(--pt-good); }
  .pane .wrong { --tone: var(--pt-bad); }

  .handle { --tone: var(--pt-accent); }
  .handle.query { --tone: var(--pt-query); }
  .handle.away { opacity: 0.6; }
  .handle .halo { fill: var(--tone); fill-opacity: 0.16; }
  .handle .knob { fill: var(--tone); stroke: var(--pt-paper); stroke-width: 1.5; }
  .handle path { stroke: var(--pt-paper); stroke-width: 1.6; stroke-linecap: round; }
  .pane .handle text { font-size: 12px; font-weight: 600; fill: var(--tone); }
  .cursor { fill: none; }
  .cursor:focus-visible, .handle:focus-visible .halo {
    stroke: var(--pt-accent); stroke-width: 2.5;
  }

  ${treeStyles}
`;
