import { css } from "lit";

export const dialogStyles = css`
  :host { display: contents; }
  dialog { width: min(1180px, 100vw - 16px); overscroll-behavior: contain; }
  .columns { display: grid; gap: 18px 28px; grid-template-columns: minmax(0, 1fr); align-items: start; }
  @media (min-width: 980px) {
    .columns { grid-template-columns: minmax(0, 1fr) 390px; }
  }
  section { display: grid; gap: 10px; grid-template-columns: minmax(0, 1fr); }
  section p { margin: 0; }
  legend { margin-bottom: 3px; }
  .preview { padding: 8px; border: 1px dashed var(--pt-edge); border-radius: var(--pt-radius); }
  .boxes { display: grid; gap: 4px 16px; grid-template-columns: repeat(auto-fill, minmax(230px, 1fr)); }
  .boxes label { align-items: start; line-height: 1.25; }
  .formats .segmented { display: flex; }
  .formats .segmented label { flex: auto; justify-content: center; }
  .row { align-items: end; }
  textarea {
    height: 9.5em; resize: vertical; background: var(--pt-surface); word-break: break-all;
    font: 12.5px / 1.45 var(--pt-font-mono);
  }
  ol { display: grid; gap: 12px; margin: 0; padding-left: 1.4em; grid-template-columns: minmax(0, 1fr); }
  li::marker { color: var(--pt-muted); font-weight: 600; }
  li > * + * { margin-top: 6px; }
  li label { display: flex; flex-direction: column; align-items: stretch; }
`;
