import { css } from "lit";

/** Where the pictures, the buttons, the sentence and the code go, so that they share a screen. */
export const layoutStyles = css`
  .board { --tallest: 520px; display: flex; flex-direction: column; }
  .board.playable { --tallest: 440px; }
  :host([linked]) .board { --tallest: clamp(300px, 100vh - 340px, 600px); }
  .columns, .pictures, .account { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px 24px; }
  .pictures, .account { align-content: start; }
  .account { margin-top: 8px; }
  .holder { position: relative; width: 100%; max-width: 680px; margin-inline: auto; }
  .pictures .pane { width: 100%; max-height: var(--puffin-picture-height, var(--tallest)); }
  .pictures .space { aspect-ratio: 1; }
  .pictures .tree { aspect-ratio: 4 / 3; }
  .sentence { min-height: 4.35em; font-size: 1.05em; }

  /* One above another, they share the 667 px of a small phone, and the key follows them. */
  @container (max-width: 619px) {
    .playable .with-tree .space { max-height: var(--puffin-picture-height, 316px); }
    .playable .with-tree .tree { max-height: var(--puffin-picture-height, 184px); }
    :host([linked]) .playable .with-tree .space { max-height: var(--puffin-picture-height, max(316px, 50svh - 18px)); }
    :host([linked]) .playable .with-tree .tree { max-height: var(--puffin-picture-height, max(184px, 50svh - 150px)); }
    .playable .pictures { gap: 0; }
    .playable .legend { order: 1; margin-top: 8px; }
    .playable .edited { order: 1; }
    .playable .transport { margin-top: 2px; row-gap: 0; }
    .playable .account { margin-top: 0; }
    .sentence { min-height: 5.2em; font-size: 1em; line-height: 1.3; }
    .hint { margin-bottom: 4px; font-size: max(12px, 0.87em); line-height: 1.3; }
  }
  @container (min-width: 620px) {
    .columns.two, .columns:not(.two) .with-tree { grid-template-columns: repeat(2, minmax(0, 1fr)); }
    .columns:not(.two) .with-tree .tree { aspect-ratio: auto; height: 100%; }
    .columns.two .tree { aspect-ratio: 2; }
    .columns.two .space { aspect-ratio: 5 / 4; }
    .playable .columns.two .space { max-height: var(--puffin-picture-height, 320px); }
    .playable .columns.two .tree { max-height: var(--puffin-picture-height, 190px); }
    .sentence { min-height: 2.9em; }
  }
  @container (min-width: 720px) {
    .columns:not(.two) .account:has(.code) { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  }
  /* With room for a third column, the account stands beside the pictures. */
  @container (min-width: 1100px) {
    .board.beside { display: grid; grid-template: auto auto auto 1fr / minmax(0, 1fr) 20.5em; column-gap: 20px; }
    .board.beside { --tallest: 520px; }
    :host([linked]) .board.beside { --tallest: clamp(300px, 100vh - 270px, 600px); }
    .beside > * { grid-column: 1; }
    .beside .pictures { column-gap: 12px; }
    .beside .space { aspect-ratio: 12 / 13; }
    .beside .transport { align-self: start; }
    .beside > .accounts { grid-area: 1 / 2 / -1; padding-left: 18px; border-left: 1px solid var(--pt-line); }
    .beside .accounts.columns .account { grid-template-columns: minmax(0, 1fr); gap: 8px; margin-top: 0; }
    .beside .account > div:first-child { display: contents; }
    .beside .sentence { min-height: 6.75em; font-size: 1em; line-height: 1.35; }
    .beside .readout { order: 1; margin-top: 0; }
    .beside .best > *, .beside .best li { flex-basis: 100%; }
  }
`;
