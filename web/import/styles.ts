import { css } from "lit";

export const importStyles = css`
  .drop {
    display: grid; justify-items: center; gap: 10px; padding: 26px 16px; text-align: center;
    border: 2px dashed var(--pt-edge); border-radius: 12px; background: var(--pt-surface);
  }
  .drop p { margin: 0; }
  .drop progress { width: min(320px, 100%); }
  .drop.over { border-color: var(--pt-accent); }
  .drop + .field { display: flex; margin-top: 14px; }
  textarea { height: 5.5em; font-family: var(--pt-font-mono); white-space: pre; resize: vertical; }
  .about { justify-content: space-between; margin-bottom: 8px; overflow-wrap: anywhere; }

  .grid { max-height: 15.5em; overflow: auto; border: 1px solid var(--pt-line); border-radius: var(--pt-radius); }
  table { width: 100%; font-size: 0.9em; }
  th, td { max-width: 16em; padding-block: 3px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  th { position: sticky; top: 0; background: var(--pt-surface); vertical-align: bottom; }
  th.chosen { background: color-mix(in srgb, var(--pt-accent) 10%, var(--pt-paper)); }
  tr:last-child td { border-bottom: 0; }
  .number { text-align: right; }
  .row-number, .missing, .part { color: var(--pt-muted); font-weight: 400; }
  .row-number { width: 1%; }
  .missing { font-style: italic; }
  .part { display: block; font-size: 0.85em; }
  .chosen .part { color: var(--pt-accent); font-weight: 600; }

  .parts { display: grid; grid-template-columns: repeat(auto-fit, minmax(120px, 1fr)); gap: 8px 12px; margin: 14px 0 8px; }
  .parts label { min-width: 0; }
  .others { max-height: 6em; gap: 0 14px; padding: 2px; overflow: auto; }
  details, ul { margin: 0; overflow-wrap: anywhere; }
  ul { padding: 6px 0 0 18px; }
`;
