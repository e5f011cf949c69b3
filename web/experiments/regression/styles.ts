import { css } from "lit";

export const styles = css`
  .house { fill: var(--pt-muted); fill-opacity: 0.55; }
  .house.cut { fill: none; stroke: var(--pt-muted); stroke-opacity: 0.4; }
  .gap .shading { fill: var(--pt-pruned); opacity: 0.1; }
  .gap .edges { stroke: var(--pt-edge); stroke-width: 1.5; }
  .brush .selection { fill: none; stroke: none; }
  .brush .handle { touch-action: none; }
  .gap-fields { margin-top: 6px; }
  .gap-fields input { color: var(--pt-ink); }
`;
