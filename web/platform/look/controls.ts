import { css } from "lit";

/** Styles for plain HTML controls, dialogs, tables and messages. They follow `theme`. */
export const controls = css`
  button, .button, select, input, textarea { font: inherit; color: inherit; max-width: 100%; }
  button, .button, select, textarea, input:not([type="range"], [type="radio"], [type="checkbox"]) {
    min-height: 34px; padding: 4px 10px;
    border: 1px solid var(--pt-edge); border-radius: var(--pt-radius);
    background: var(--pt-paper);
  }
  button, .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 6px;
    padding-inline: 12px; border-color: var(--pt-line); background: var(--pt-surface);
    font-weight: 500; text-decoration: none; cursor: pointer; touch-action: manipulation;
    transition: border-color 0.12s, background 0.12s;
  }
  button:enabled:hover, .button:hover, select:hover { border-color: var(--pt-accent); }
  button:disabled, select:disabled, input:disabled { opacity: 0.45; cursor: default; }
  button.quiet, button.icon { border-color: transparent; background: none; }
  button.quiet { color: var(--pt-accent); }
  button.icon { min-width: 34px; padding: 0; }
  button.primary, .button.primary, button[aria-pressed="true"] {
    border-color: var(--pt-accent); background: var(--pt-accent); color: var(--pt-paper);
  }
  button svg { flex: none; }
  select { border-color: var(--pt-line); background: var(--pt-surface); cursor: pointer; }
  input, progress { accent-color: var(--pt-accent); }
  input[type="number"] { width: 5.5em; }
  input[type="range"] { height: 28px; min-width: 0; margin: 0; cursor: pointer; }
  input[type="radio"], input[type="checkbox"] { width: 17px; height: 17px; margin: 0; flex: none; }
  textarea { width: 100%; }
  label { display: inline-flex; align-items: center; gap: 7px; max-width: 100%; min-height: 28px; }
  label.field { flex-direction: column; align-items: stretch; gap: 2px; }
  label.field > span:first-child, legend, .note { color: var(--pt-muted); font-size: max(12px, 0.87em); }
  .slider > span { display: flex; justify-content: space-between; gap: 6px; }
  .slider b { flex: none; color: var(--pt-ink); font-weight: 600; font-variant-numeric: tabular-nums; }
  .slider input[type="range"] { height: 34px; }
  output { font-variant-numeric: tabular-nums; }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  legend { padding: 0; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 12px; }

  .segmented {
    display: inline-flex; flex-wrap: wrap; gap: 2px; padding: 2px;
    border: 1px solid var(--pt-line); border-radius: var(--pt-radius); background: var(--pt-surface);
  }
  .segmented label {
    position: relative; padding: 2px 10px; border-radius: calc(var(--pt-radius) - 2px);
  }
  .segmented input { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer; }
  .segmented label:has(:checked) { background: var(--pt-paper); box-shadow: 0 0 0 1px var(--pt-edge); }
  .segmented label:has(:focus-visible) { outline: 2px solid var(--pt-accent); }

  summary { width: fit-content; padding: 6px 0; color: var(--pt-accent); font-weight: 500; cursor: pointer; }
  a { color: var(--pt-accent); text-underline-offset: 2px; }
  code, pre, kbd { font-family: var(--pt-font-mono); font-size: 0.9em; }
  pre { padding: 10px 12px; overflow: auto; border-radius: var(--pt-radius); background: var(--pt-surface); }
  pre code { font-size: inherit; }
  table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 5px 10px; border-bottom: 1px solid var(--pt-line); text-align: left; }
  th { font-weight: 600; }

  dialog {
    width: min(720px, 100vw - 16px); max-width: none; max-height: calc(100dvh - 16px);
    padding: clamp(14px, 3vw, 24px); border: 1px solid var(--pt-line); border-radius: 14px;
    background: var(--pt-paper); color: inherit; box-shadow: 0 18px 60px #0005;
  }
  dialog::backdrop { background: #10161c99; }
  dialog h2 { margin: 0; font-size: 1.25em; }
  dialog header { display: flex; align-items: center; justify-content: space-between; margin-bottom: 12px; }
  dialog footer { display: flex; flex-wrap: wrap; justify-content: end; gap: 8px; margin-top: 16px; }

  .message {
    --tone: var(--pt-accent);
    margin: 8px 0; padding: 9px 13px; overflow-wrap: anywhere;
    border: 1px solid color-mix(in srgb, var(--tone) 35%, transparent); border-radius: var(--pt-radius);
    background: color-mix(in srgb, var(--tone) 8%, var(--pt-paper));
  }
  .message.error { --tone: var(--pt-bad); }
  .message.success { --tone: var(--pt-good); }
  .message.warning { --tone: var(--pt-neighbor); }

  @media (pointer: coarse) {
    button, .button, select, label, summary { min-height: 42px; }
    button.icon { min-width: 42px; }
    /* Phones zoom the page in on a field whose text is any smaller. */
    input, select, textarea { font-size: max(16px, 1em); }
  }
`;
