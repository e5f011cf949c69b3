import { css, unsafeCSS } from "lit";
import { tokens } from "./tokens";

/** The tokens and the reset. It comes first in every element's `styles`. */
export const theme = css`
  :host {
    ${unsafeCSS(tokens)}
    display: block;
    background: var(--pt-paper);
    /* Only !important outranks a page's rule for the element. Visibility is left to inherit, as
       slide shows hide with it. */
    color: var(--pt-ink) !important;
    font: var(--pt-font-size) / 1.45 var(--pt-font) !important;
    direction: ltr !important;
    letter-spacing: normal !important;
    word-spacing: normal !important;
    text-align: start !important;
    text-indent: 0 !important;
    text-shadow: none !important;
    text-transform: none !important;
    white-space: normal !important;
    word-break: normal !important;
    hyphens: manual !important;
    list-style: initial !important;
    cursor: auto !important;
  }
  :host([theme="light"]) { --puffin-scheme: light; }
  :host([theme="dark"]) { --puffin-scheme: dark; }
  :host([hidden]), [hidden] { display: none !important; }
  *, ::before, ::after { box-sizing: border-box; }
  :focus-visible { outline: 2px solid var(--pt-accent); outline-offset: 2px; }
  .visually-hidden {
    position: absolute; width: 1px; height: 1px;
    overflow: hidden; clip-path: inset(50%); white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { animation: none !important; transition: none !important; }
  }
`;

/** How long a scripted animation should take: no time at all for a reader who asked for less. */
export function motionDuration(milliseconds: number): number {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : milliseconds;
}
