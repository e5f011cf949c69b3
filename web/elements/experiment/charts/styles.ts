import { css } from "lit";

export const chartStyles = css`
  .panels { display: grid; grid-template-columns: repeat(auto-fit, minmax(210px, 1fr)); gap: 18px 22px; }
  .lab p.heading { margin-bottom: 4px; font-size: 0.87em; font-weight: 600; }
  .plot { position: relative; font-size: 12px; font-variant-numeric: tabular-nums; user-select: none; }
  .plot.opens { cursor: pointer; }
  .plot > svg { display: block; width: 100%; overflow: visible; }
  .plot > svg:not([height]) { height: 240px; }

  .axis { color: var(--pt-muted); font: inherit; }
  .axis.y .domain { display: none; }
  .axis.y line { stroke: var(--pt-line); }
  .axis.x :is(.domain, line) { stroke: var(--pt-edge); }
  .axis-label { fill: var(--pt-muted); font-weight: 500; }

  .series .line { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; stroke-linecap: round; }
  .series .band { fill: currentColor; opacity: 0.17; }
  .series circle { fill: currentColor; stroke: var(--pt-paper); stroke-width: 1; }
  .dashed .line { stroke-dasharray: 5 5; }
  .dashed circle { fill: var(--pt-paper); stroke: currentColor; stroke-width: 1.4; }
  .reference .line { stroke-width: 1.5; stroke-dasharray: 0.5 4; }
  .name { font-weight: 600; }
  .marker line { stroke: var(--pt-ink); stroke-dasharray: 2 3; opacity: 0.6; }
  .marker text { fill: var(--pt-ink); stroke: var(--pt-paper); stroke-width: 4; stroke-linejoin: round; paint-order: stroke; }

  .legend { display: flex; flex-wrap: wrap; gap: 0 16px; margin: 0 0 8px; padding: 0; font-size: 0.83em; }
  .legend li { display: flex; align-items: center; gap: 6px; }
  @container figure (min-width: 400px) { .legend.narrow-only { display: none; } }

  .track { fill: var(--pt-line); }
  .bar { fill: var(--pt-neighbor); }

  .ring { fill: none; stroke: var(--pt-ink); stroke-width: 1.5; pointer-events: none; }
  .tip {
    position: absolute; top: 0; left: 0; z-index: 1; width: max-content; max-width: 260px;
    padding: 6px 9px; border: 1px solid var(--pt-line); border-radius: 6px;
    background: var(--pt-paper); box-shadow: 0 3px 12px #0002; pointer-events: none;
  }
  .tip:empty { padding: 0; border: 0; }
  .tip > :first-child { font-weight: 650; }
  .tip button { width: 100%; margin: 5px 0 2px; pointer-events: auto; }
  .opens .tip > :last-child { color: var(--pt-accent); }
`;
