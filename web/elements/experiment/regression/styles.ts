import { css } from "lit";

export const styles = css`
  .house { fill: var(--pt-muted); fill-opacity: 0.55; }
  .house.cut { fill: none; stroke: var(--pt-muted); stroke-opacity: 0.4; }
  .gap .shading { fill: var(--pt-pruned); opacity: 0.1; }
  .gap .edges { stroke: var(--pt-edge); stroke-width: 1.5; }
  .gap-surface { fill: none; pointer-events: all; }
  /* A finger that moves sideways drags the gap, and one that moves up or down scrolls the page. */
  .plot:has(.gap-surface) { touch-action: pan-y pinch-zoom; }
  .gap-fields { margin-top: 6px; }
  .gap-fields input { color: var(--pt-ink); }
`;
