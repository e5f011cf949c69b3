import { css } from "lit";

export const styles = css`
  .maps { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 12px; max-width: 640px; }
  .maps .plot > svg:not([height]) { height: auto; aspect-ratio: 1; }
  .dots { stroke: var(--pt-ink); stroke-linecap: round; opacity: 0.6; }
  .lab p.scale-title { margin: 10px 0 4px; font-size: 12px; }
  .plot.scale { max-width: 280px; }
  .plot.scale > svg { height: 26px; }
`;
