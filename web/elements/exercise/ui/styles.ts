import { css } from "lit";

export const cardStyles = css`
  :host { container-type: inline-size; border-radius: 14px; }
  .card { padding: clamp(10px, 2.6cqi, 22px); padding-bottom: 6px; border: 1px solid var(--pt-line); border-radius: 14px; }
  .card p { margin: 0; overflow-wrap: anywhere; }
  [tabindex="-1"]:focus { outline: none; }
  button[aria-disabled="true"] { opacity: 0.45; cursor: default; }

  /* The standing comes and goes as the learner works, so it must move nothing. */
  .card > header { position: relative; }
  .kind { color: var(--pt-accent); font-size: max(12px, 0.8em); font-weight: 700; letter-spacing: 0.07em; text-transform: uppercase; }
  .title { font-size: 1.28em; font-weight: 650; line-height: 1.25; }
  .standing { position: absolute; top: -3px; right: 0; padding: 1px 10px; border-radius: 99px; background: var(--pt-surface); color: var(--pt-muted); font-size: max(12px, 0.8em); font-weight: 600; }
  .standing.passed { background: var(--pt-good); color: var(--pt-paper); }
  .card .brief { margin: 6px 0 8px; max-width: 48em; }

  .work, .stage, .panel, .asking, .meters { display: grid; gap: 10px; align-content: start; grid-template-columns: minmax(0, 1fr); }
  .main { width: 100%; max-width: 440px; margin-inline: auto; }
  .pane.space { aspect-ratio: 1 / 1.07; }
  .pane.tree { aspect-ratio: auto; height: 210px; }
  /* The pictures, the question and its buttons share the 667 px of a small phone. */
  @container (width < 600px) {
    .stage.treeless .pane.tree { display: none; }
    .work, .stage, .asking { gap: 5px; }
    .with-tree .pane.space { width: 100%; max-height: 300px; }
    .pane.tree { height: 190px; }
    .prompt { line-height: 1.3; }
    .card .choices { gap: 4px; }
    .asking .choices button { padding-inline: 7px; font-size: max(12px, 0.93em); }
    .with-tree.many-choices .pane.space { max-height: 280px; }
    .with-tree.many-choices .pane.tree { height: 170px; }
  }
  @container (min-width: 600px) {
    .work:not(.with-tree), .with-tree .stage, .with-tree .panel { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); column-gap: 24px; }
    .work.code { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); }
    .work.code .stage { order: 1; }
    .work:not(.with-tree, .code) .panel { padding-top: 20px; }
    .with-tree .main { max-width: 400px; }
    .with-tree .panel { min-height: 130px; }
    .pane.tree { height: auto; min-height: 260px; }
  }
  .key { display: flex; flex-wrap: wrap; justify-content: center; gap: 2px 14px; }
  .key span { display: inline-flex; align-items: center; gap: 4px; }
  .key i { width: 10px; height: 10px; border-radius: 50%; }
  .card .figure.current { stroke-width: 3; }
  .card .figure.current:not(.line) { --tone: var(--pt-ink); fill: var(--tone); fill-opacity: 0.08; }
  .pinpoint { fill: var(--pt-ink); stroke: var(--pt-paper); stroke-width: 2; pointer-events: none; }
  .tag rect { fill: var(--pt-accent); }
  .pane .tag text { fill: var(--pt-paper); font-weight: 700; text-anchor: middle; }

  .steps, .steps span { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; }
  .steps span { margin-left: 6px; }
  .steps i { width: 16px; height: 6px; border-radius: 3px; background: var(--pt-line); }
  .steps .now { background: var(--pt-accent); }
  .steps .hit { background: var(--pt-good); }
  .steps .miss { background: var(--pt-bad); height: 3px; }
  .prompt { font-weight: 600; }
  .choices { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 8px; }
  .choices button { min-width: 52px; }
  .choices .mistaken { border-color: var(--pt-bad); color: var(--pt-bad); }
  .card .message, .card .hint, .telling .choices { margin: 0 0 10px; }
  .verdict { color: var(--tone); white-space: nowrap; }
  .card .misconception { margin-top: 8px; padding-top: 8px; border-top: 1px solid var(--pt-line); font-size: 0.93em; }
  .hint { padding-left: 10px; border-left: 3px solid var(--pt-neighbor); font-size: 0.93em; }

  .dials { display: flex; flex-wrap: wrap; gap: 6px 16px; }
  .wide, .dials > fieldset, .dials > .slider { flex: 1 0 100%; }
  .reading { display: flex; justify-content: space-between; gap: 8px; }
  .reading .note { white-space: nowrap; }
  .reading b { flex: none; font-variant-numeric: tabular-nums; }
  .track { position: relative; height: 8px; margin: 4px 0; border-radius: 4px; background: var(--pt-line); }
  .fill { min-width: 3px; height: 100%; border-radius: 4px; background: var(--tone, var(--pt-examined)); transition: width 0.25s; }
  .goal { position: absolute; top: -3px; width: 2px; height: 14px; margin-left: -1px; background: var(--pt-ink); }
  .met { --tone: var(--pt-good); }
  .unmet { --tone: var(--pt-neighbor); }
  .met b { color: var(--tone); }
  .bars { margin: 20px 0 0; min-height: 230px; }
  .bars .track { height: 14px; margin-bottom: 12px; }
  .bars .fill { transition-duration: 0.9s; }
  figcaption, caption { margin-bottom: 10px; color: var(--pt-muted); font-size: 0.87em; text-align: start; }
  .stage table { width: 100%; margin-top: 16px; font-size: 0.93em; }
  .stage :is(td, th) { padding: 6px 3px; text-align: end; }
  .stage th[scope="row"] { text-align: start; }
  @container (max-width: 379px) { .stage table { font-size: max(12px, 0.8em); } }
  .stage tr.lit { background: color-mix(in srgb, var(--pt-neighbor) 16%, transparent); }

  .card pre { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
  .editor { min-height: 170px; overflow: hidden; border: 1px solid var(--pt-edge); border-radius: var(--pt-radius); font-size: 0.9em; }
  .editor:focus-within { outline: 2px solid var(--pt-accent); }
  .card .editor .cm-editor { outline: none; }
  .card .editor .cm-scroller { min-height: 168px; font-family: var(--pt-font-mono); line-height: 1.55; }
  .card .editor .cm-content { caret-color: var(--pt-ink); }
  .card .editor .cm-gutters { min-height: 168px; border: 0; background: var(--pt-surface); color: var(--pt-muted); }
  .tok-keyword { color: var(--pt-query); }
  .tok-number, .tok-bool, .tok-string { color: var(--pt-neighbor); }
  .tok-definition { color: var(--pt-accent); }
  .tok-comment { color: var(--pt-muted); font-style: italic; }
  @media (pointer: coarse) { .editor { font-size: 16px; } }

  .card > footer { display: flex; flex-wrap: wrap; align-items: center; margin-top: 12px; padding-top: 5px; border-top: 1px solid var(--pt-line); }
  footer button { padding-inline: 9px; }
  @container (width < 420px) { footer button { padding-inline: 4px; font-size: max(12px, 0.87em); } }
  .seed { margin: 0 8px 0 auto; }
  .card .aside { margin: 4px 0 8px; }
  .card .aside .choices { margin-top: 8px; }
  .card .listing summary { font-size: 0.87em; }
`;
