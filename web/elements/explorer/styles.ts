import { css } from "lit";

export const explorerStyles = css`
  .explorer { container-type: inline-size; position: relative; outline: none; }
  .explorer > .waiting { min-height: 420px; }
  .explorer.dropping { outline: 2px dashed var(--pt-accent); outline-offset: -2px; }
  p, ol, ul { margin: 0; padding: 0; list-style: none; }
  b { font-weight: 600; font-variant-numeric: tabular-nums; }
  button[aria-disabled] { opacity: 0.45; cursor: default; }
  .hint { margin-bottom: 10px; color: var(--pt-muted); }
  .query { color: var(--pt-query); }

  .caption { padding-bottom: 2px; border-bottom: 1px solid var(--pt-line); }
  .probe {
    position: absolute; top: 0; right: 8px; max-width: calc(100% - 8px); padding-left: 8px;
    overflow: hidden; background: var(--pt-paper); font-size: max(12px, 0.83em); white-space: nowrap;
    text-overflow: ellipsis; pointer-events: none;
  }
  .zoom { position: absolute; right: 12px; bottom: 43px; display: grid; opacity: 0; pointer-events: none; transition: opacity 0.15s;
    border: 1px solid var(--pt-line); border-radius: var(--pt-radius); background: var(--pt-paper); }
  .zoom button.icon { min-width: 28px; min-height: 28px; }
  .zoom.zoomed, .zoom:focus-within { opacity: 1; pointer-events: auto; }
  @media (hover: hover) { .holder:hover .zoom { opacity: 1; pointer-events: auto; } }

  .legend, .facts { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 16px; }
  .legend { justify-content: center; margin-top: 2px; color: var(--pt-muted); font-size: max(12px, 0.85em); }
  .legend li { display: inline-flex; align-items: center; gap: 5px; overflow-wrap: anywhere; }
  .legend svg { flex: none; }
  .key { width: 13px; height: 13px; border: 1px solid var(--tone); background: color-mix(in srgb, var(--tone) 15%, transparent); }
  .key.neighbor { --tone: var(--pt-neighbor); border-width: 2px; border-radius: 50%; }
  .key.missed { border: 2px dashed var(--pt-missed); border-radius: 50%; }
  .legend .idle { visibility: hidden; }
  .key.judged { --tone: var(--pt-judged); border-width: 2px; }
  .key.visited { --tone: var(--pt-examined); }
  .key.waiting { border: 2px dashed var(--pt-examined); border-radius: 4px; }
  .key.pruned { --tone: var(--pt-pruned); background: repeating-linear-gradient(135deg, var(--tone) 0 1px, transparent 1px 4px); }
  .key.ramp { width: 72px; height: 9px; border: 0; background: linear-gradient(90deg, var(--pt-low), var(--pt-middle), var(--pt-high)); }

  .transport { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 12px; margin-top: 10px; }
  .keys { display: flex; }
  .transport button.primary { border-radius: 50%; }
  .transport select { max-width: 11em; }
  .scrubber { display: flex; flex: 1 1 220px; align-items: center; gap: 10px; }
  .scrubber input { flex: 1; }
  .scrubber .note { min-width: 5.2em; text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }

  .account { overflow-wrap: anywhere; }
  button.link { min-height: 0; padding: 0; border: 0; background: none; color: var(--pt-accent); text-decoration: underline; }
  .readout { display: grid; gap: 3px; margin-top: 4px; font-size: 0.93em; }
  .facts { column-gap: 22px; }
  .work svg { margin-left: 4px; vertical-align: middle; fill: var(--pt-line); }
  .work rect + rect { fill: var(--pt-examined); }

  .fields { display: flex; flex-wrap: wrap; align-items: end; gap: 8px 14px; min-width: 0; }
  .fields select { max-width: 15em; }
  .fields input[type="number"] { min-width: 7.5em; }
  .fields .wide { flex-basis: 100%; }
  .fields legend { margin-bottom: 2px; }
  .fields .check { min-height: 34px; }
  .slider input { width: 100%; min-width: 132px; }
  .bar { margin-top: 10px; padding-top: 8px; border-top: 1px solid var(--pt-line); }
  .buttons { display: flex; gap: 2px; margin-left: auto; }
  .disclosure::after { content: ""; width: 6px; height: 6px; border: solid; border-width: 0 1.5px 1.5px 0; rotate: 45deg; translate: 0 -2px; }
  .disclosure[aria-expanded="true"]::after { rotate: 225deg; translate: 0 2px; }
  .panel { margin-top: 10px; padding: 2px 14px; border: 1px solid var(--pt-line); border-radius: var(--pt-radius); font-size: 0.95em; }
  .group { display: grid; gap: 2px 14px; padding: 9px 0; }
  .group + .group { border-top: 1px solid var(--pt-line); }
  .footnotes { margin-top: 8px; font-size: max(12px, 0.8em); }
  .footnotes a { color: inherit; }

  .edited { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0 4px; width: fit-content; margin: 6px auto 0; padding-left: 10px;
    border-radius: var(--pt-radius); background: var(--pt-surface); font-size: 0.87em; }
  .edited button.link { padding: 4px 10px 4px 6px; }
  .unsaved .row { gap: 6px; margin-top: 6px; }
  .unsaved.pressing { position: sticky; z-index: 1; bottom: 8px; box-shadow: 0 4px 18px #0003; }
  .unsaved:not(.pressing) .quiet { display: none; }

  /* The work may have been asked for far below the picture, so its progress keeps to the screen. */
  .veil { position: absolute; z-index: 1; inset: 0; display: flex; flex-direction: column; align-items: center; pointer-events: none; }
  .veil::before { content: ""; flex: 0 1 120px; }
  .progress {
    position: sticky; top: 15vh; bottom: 16px; display: grid; gap: 8px; justify-items: center; pointer-events: auto;
    width: min(280px, 90%); padding: 14px; border: 1px solid var(--pt-line); border-radius: var(--pt-radius);
    background: var(--pt-paper); box-shadow: 0 6px 24px #0003;
  }
  .progress progress { width: 100%; }

  @container (max-width: 479px) {
    .bar > .field { flex: 1 1 40%; min-width: 0; }
    .fields select { max-width: 100%; }
    .transport select { flex: 1; min-width: 0; width: 0; max-width: none; }
    .panel { padding-inline: 10px; }
  }
  @container (min-width: 620px) {
    .group { grid-template-columns: 8.5em minmax(0, 1fr); align-items: center; }
  }
`;
