import { css } from "lit";

export const styles = css`
  .digits { display: flex; flex-wrap: wrap; gap: 18px 32px; }
  .digits > .result { flex: 1 1 260px; min-width: 0; }
  .pad { width: 232px; height: 232px; margin-bottom: 8px; border: 1px solid var(--pt-edge); border-radius: var(--pt-radius); background: var(--pt-surface); }
  .pad[tabindex] { cursor: crosshair; touch-action: none; user-select: none; }
  .pad svg { display: block; }
  .pad path { fill: none; stroke: var(--pt-query); stroke-width: 4.5; stroke-linecap: round; stroke-linejoin: round; }
  .pad circle { display: none; fill: none; stroke: var(--pt-ink); stroke-width: 0.6; }
  .pad circle[data-down] { fill: var(--pt-ink); }
  .pad:focus-visible circle { display: inline; }

  .bitmap { display: block; width: 64px; outline: 1px solid var(--pt-line); fill: var(--pt-ink); shape-rendering: crispEdges; }
  .verdict { display: flex; flex-wrap: wrap; align-items: start; gap: 8px 24px; min-height: 128px; }
  .verdict .bitmap { width: 88px; margin-top: 4px; fill: var(--pt-query); }
  .vote { color: var(--pt-neighbor); font-size: 88px; font-weight: 650; line-height: 92px; }
  .votes { margin: 22px 0 8px; padding: 0; }
  .votes li { display: flex; align-items: center; gap: 8px; font-variant-numeric: tabular-nums; }
  .neighbors { display: flex; flex-wrap: wrap; gap: 10px; margin: 6px 0 0; padding: 0; list-style: none; text-align: center; }
`;
