import { css } from "lit";

export const styles = css`
  .question { display: flex; flex-wrap: wrap; gap: 8px 12px; }
  .question > :first-child { flex: 1 1 9em; min-width: 0; }
  .question > :last-child { flex: 2 1 15em; min-width: 0; }
  figcaption { overflow-wrap: anywhere; }
  .articles { margin: 10px 0 0; padding: 0; }
  .articles li {
    display: grid; grid-template-columns: minmax(0, 1fr) auto auto; align-items: center; gap: 0 8px;
    padding: 3px 0 6px; border-bottom: 1px solid var(--pt-line); font-variant-numeric: tabular-nums;
  }
  .articles button { justify-self: start; min-height: 26px; padding: 0; font-weight: 600; text-align: start; }
  .articles .words { grid-column: 1 / -1; }
`;
