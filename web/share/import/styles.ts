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
  .about { margin: 0; overflow-wrap: anywhere; }
  .tools { margin: 8px 0; }
  .tools > button { margin-left: auto; }

  .grid {
    container-type: inline-size; max-height: max(15em, 52dvh); overflow: auto;
    border: 1px solid var(--pt-line); border-radius: var(--pt-radius); scroll-padding: 5em 0 0 4.5em;
  }
  table { width: 100%; border-collapse: separate; border-spacing: 0; font-size: 0.9em; }
  th, td { max-width: 16em; padding-block: 0; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  td { background: var(--tint, var(--pt-paper)); }
  th { position: sticky; top: 0; z-index: 2; padding-top: 4px; background: var(--pt-surface); vertical-align: bottom; }
  th.chosen { background: color-mix(in srgb, var(--pt-accent) 10%, var(--pt-paper)); }
  tr:last-child td { border-bottom: 0; }
  .number { text-align: right; }
  .line, .missing, .kind, .out td { color: var(--pt-muted); font-weight: 400; }
  .line { box-shadow: 1px 0 var(--pt-line); position: sticky; left: 0; z-index: 1; width: 1%; }
  th.line { z-index: 3; padding-bottom: 5px; }
  .line label { display: flex; max-width: none; cursor: pointer; }
  .missing { font-style: italic; }
  .remark { max-width: 0; }
  .part { display: block; color: var(--pt-accent); font-size: 0.85em; }
  .kind { display: block; line-height: 28px; }
  .kind select {
    min-height: 24px; max-width: 10em; padding: 0; border-color: transparent; background-color: transparent;
    color: var(--pt-ink); field-sizing: content;
  }
  .out { --tint: var(--pt-surface); }
  .out:not(.why) td:not(.line) { text-decoration: line-through; }
  .doubt { --tint: color-mix(in srgb, var(--pt-neighbor) 12%, var(--pt-paper)); }
  .why td, .gap td { max-width: 0; overflow: visible; white-space: normal; }
  .why td { padding-top: 5px; border-bottom: 0; color: inherit; font-size: 0.93em; }
  /* These stay in view while a wide table scrolls sideways. */
  .why div, .gap div {
    position: sticky; left: 10px; display: flex; flex-wrap: wrap; align-items: center; gap: 0 10px;
    width: calc(100cqw - 20px);
  }
  .gap div { justify-content: center; }
  .grid button, li button { min-height: 26px; padding: 0 2px; }

  li button { margin-block: -10px; }

  .parts { display: grid; grid-template-columns: repeat(auto-fit, minmax(120px, 1fr)); gap: 8px 12px; margin: 6px 0 10px; }
  .parts label { min-width: 0; }
  .others { max-height: 6em; gap: 0 14px; padding: 2px; overflow: auto; }
  details, ul { margin: 0; overflow-wrap: anywhere; }
  details .parts { margin-top: 0; padding: 8px 10px 10px; border: 1px solid var(--pt-line); border-radius: var(--pt-radius); }
  summary { font-size: 0.93em; }
  ul { padding: 8px 0 0 18px; }

  dialog { --edge: clamp(14px, 3vw, 24px); scroll-padding-bottom: 5em; }
  dialog footer.pinned {
    position: sticky; bottom: calc(-1 * var(--edge)); z-index: 4; margin: 12px calc(-1 * var(--edge)) calc(-1 * var(--edge));
    padding: 10px var(--edge); border-top: 1px solid var(--pt-line); background: var(--pt-paper);
  }
  .pinned .message { width: 100%; margin: 0; }
  .pinned progress { flex: 1; align-self: center; width: 0; }

  @media (pointer: coarse) {
    .grid button, li button, .kind select { min-height: 36px; }
    .kind { line-height: 36px; }
    .line label { min-height: 38px; }
    summary { display: list-item; align-content: center; }
  }
`;
