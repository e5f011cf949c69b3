import { css } from "lit";

export const labStyles = css`
  .lab { container: lab / inline-size; }
  .lab p:not(.message) { margin: 0; }

  .choices { display: flex; flex-wrap: wrap; align-items: end; gap: 10px 22px; margin-bottom: 22px; }
  .choices legend { margin-bottom: 2px; }
  .choices select { max-width: 15em; }
  .slider { width: 10.5em; white-space: nowrap; }

  .figures { display: grid; grid-template-columns: minmax(0, 1fr); gap: 34px 36px; }
  @container lab (min-width: 720px) {
    .figures { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  }
  figure { min-width: 0; margin: 0; container: figure / inline-size; }
  figure.wide, .case { grid-column: 1 / -1; }
  .lab p.title { margin-bottom: 8px; font-weight: 650; }
  figcaption { max-width: 46em; min-height: 4.5em; margin-top: 10px; font-size: 0.93em; line-height: 1.5; }
  /* The delay keeps a quick run from flickering. */
  figure[data-stale] :is(.plot, .result) { opacity: 0.4; transition: opacity 0.2s 0.3s; }

  .case { padding: 12px 0; border-block: 1px solid var(--pt-line); }
  .case > .row { justify-content: space-between; margin-bottom: 8px; }
  .case:focus-visible { outline: none; }

  .toolbar {
    position: relative; display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between;
    gap: 2px 16px; margin-top: 18px; padding-top: 8px; border-top: 1px solid var(--pt-line);
  }
  .toolbar > p { flex: 1 1 18em; }
  .actions { display: flex; flex-wrap: wrap; align-items: center; gap: 0 14px; }
  .actions button { padding-inline: 0; font-size: 0.87em; }
  .actions label input { width: 4.2em; min-height: 28px; padding: 0 6px; color: var(--pt-ink); }
  progress {
    position: absolute; top: -2px; left: 0; width: 100%; height: 3px;
    border: 0; appearance: none; background: none; transition: opacity 0.4s;
  }
  progress::-webkit-progress-bar { background: none; }
  progress::-webkit-progress-value { background: var(--pt-accent); }
  progress::-moz-progress-bar { background: var(--pt-accent); }
  progress[data-idle] { opacity: 0; }

  .share { display: grid; gap: 8px; margin: 8px 0; }
  .copyable { display: flex; align-items: end; gap: 8px; }
  .copyable label { flex: 1; min-width: 0; }
  .copyable input { font-family: var(--pt-font-mono); font-size: 0.85em; }
`;
