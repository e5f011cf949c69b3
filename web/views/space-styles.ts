import { css } from "lit";

/** How the feature space looks. The point of a step is bold, and all else is quiet. */
export const spaceStyles = css`
  .pane.space { font-size: max(12px, 0.8 * var(--pt-font-size)); }
  .space .em { position: absolute; width: 1em; visibility: hidden; }
  .space .axes g { font-size: inherit; }
  .axes .domain { display: none; }
  .axes line { stroke: var(--pt-edge); }
  .axes rect { fill: none; stroke: var(--pt-line); }
  .space .axis-label { font-weight: 600; fill: var(--pt-ink); }
  .space .word {
    paint-order: stroke; stroke: var(--pt-paper); stroke-width: 3px; stroke-linejoin: round;
    text-anchor: middle; pointer-events: none;
  }
  .space .word:is(.bold, :not(.name)) { font-weight: 600; fill: var(--tone, var(--pt-ink)); }
  .tether { stroke: var(--pt-ink); stroke-width: 1; }
  .puffin.faded { opacity: 0.5; }
  .fit path { fill: none; stroke: var(--pt-ink); stroke-width: 2; stroke-linejoin: round; }

  .radius.figure, .reach.figure, .spoke, .for-radius, .for-reach, .for-spoke, .for-query, .handle.query,
  .near-radius, .near-reach, .near-query { --tone: var(--pt-query); }
  .figure.link, .mark.neighbor, .near-link, .near-neighbor { --tone: var(--pt-neighbor); }
  .figure.measure, .figure.current, .figure.chosen, .mark.current, .for-measure { --tone: var(--pt-examined); }
  .figure.judged, .figure.bound, .for-bound, .sweep { --tone: var(--pt-judged); }
  .figure.pruned { --tone: var(--pt-pruned); }
  .figure.lit, .figure.cut, .mark.lit, .mark.selected { --tone: var(--pt-ink); }
  .figure.missed, .mark.missed, .near-missed { --tone: var(--pt-missed); stroke-dasharray: 4 2.5; }
  .handle, .for-handle { --tone: var(--pt-accent); }

  .figure, .mark, .inset .lines path { fill: none; stroke: var(--tone); stroke-width: 2; stroke-linejoin: round; }
  .figure.radius, .inset .lines .near-radius { fill: var(--tone); fill-opacity: 0.07; }
  .figure.reach, .inset .lines .near-reach { stroke-width: 1.5; stroke-dasharray: 5 4; }
  .figure.link, .inset .lines .near-link { stroke-width: 1.25; }
  .figure.judged, .sweep path { fill: var(--tone); fill-opacity: 0.26; }
  .figure.judged, .figure.pruned, .figure.current { stroke-width: 2.5; }
  .figure.pruned { fill: var(--tone); fill-opacity: 0.2; }
  .figure.chosen { fill: var(--tone); fill-opacity: 0.2; stroke-width: 0; }
  .figure.chosen.ellipse { stroke-width: 1.5; }
  .figure.bound { stroke-dasharray: 6 4; }
  .figure.line:is(.bound, .spoke, .measure, .cut) { stroke-width: 3.5; stroke-dasharray: none; }
  .figure.lit, .mark.lit, .mark.selected { stroke-width: 1.5; }
  .figure.lit { fill: var(--tone); fill-opacity: 0.05; }
  .figure.line { fill: none; }
  .mark.current { stroke-width: 3; }
  .mark.selected { stroke-dasharray: 3 3; }
  .mark.neighbor { fill: var(--tone); fill-opacity: 0.14; }

  .inset .card { fill: var(--pt-paper); stroke: var(--pt-edge); stroke-width: 1.5; }
  .inset .leader, .inset .source { fill: none; stroke: var(--pt-muted); }
  .inset .leader { stroke-opacity: 0.55; }
  .inset .specks { stroke: var(--pt-muted); stroke-opacity: 0.6; stroke-width: 1.6; stroke-linecap: round; }
  .inset .window { fill: var(--pt-query); fill-opacity: 0.15; stroke: var(--pt-query); stroke-width: 1.5; }
  .inset .near-query { fill: var(--tone); stroke: var(--pt-paper); stroke-width: 1.5; }

  .handle.away { opacity: 0.6; }
  .handle .halo { fill: var(--tone); fill-opacity: 0; }
  .handle:hover .halo { fill-opacity: 0.16; }
  .handle .knob { fill: var(--tone); stroke: var(--pt-paper); stroke-width: 1.5; }
  .handle path { stroke: var(--pt-paper); stroke-width: 1.6; stroke-linecap: round; }
  .cursor { fill: none; }
`;
