import { css } from "lit";

export const treeStyles = css`
  .pane.tree { font-size: max(12px, 0.8 * var(--pt-font-size)); }
  .pane.tree > .em { position: absolute; width: 1em; height: 1px; }
  .pane.tree svg text { font: 600 1em var(--pt-font); fill: var(--pt-ink); pointer-events: none; }
  .pane.tree svg :is(.tree-note, .answers text) { font-weight: 400; fill: var(--pt-muted); }
  .pane.tree .answers text { paint-order: stroke; stroke: var(--pt-paper); stroke-width: 6px; stroke-linejoin: round; }
  .pane.tree :is(.nodes, .answers) text { text-anchor: middle; }

  .edge { fill: none; stroke: var(--pt-edge); stroke-width: 1.5; }
  .edge.unseen { stroke-opacity: 0.55; }
  .edge.visited { stroke: var(--pt-examined); stroke-width: 3; }
  .edge.waiting { stroke: var(--pt-examined); stroke-width: 2; stroke-opacity: 1; stroke-dasharray: 5 3; }
  .edge.pruned { stroke: var(--pt-pruned); stroke-dasharray: 2 4; }
  .edge.judged { stroke: var(--pt-judged); stroke-width: 3.5; stroke-opacity: 1; }
  .edge.right, .edge.wrong { stroke: var(--tone); stroke-width: 3; }
  .edge.lit { stroke: var(--pt-ink); stroke-width: 3; stroke-opacity: 1; }
  .edge.swept:not(.lit) { opacity: 0.3; }
  .snips path { stroke: var(--pt-muted); stroke-width: 2; stroke-linecap: round; }

  .node { --ring: var(--pt-edge); --tint: 0%; cursor: pointer; }
  .node .target { fill: transparent; }
  .node .halo { fill: none; }
  .node .body {
    fill: color-mix(in srgb, var(--ring) var(--tint), var(--pt-paper));
    stroke: var(--ring); stroke-width: 1.25; stroke-linejoin: round;
  }
  .node.folded { --tint: 22%; }
  .node .bar, .node .inner-bar { stroke-width: 3; stroke-linecap: round; }
  .pane.tree .node .test.cut-x { fill: var(--pt-cut-x); }
  .pane.tree .node .test.cut-y { fill: var(--pt-cut-y); }
  .pane.tree .node:is(.unseen, .pruned, .folded):not(.current, .lit, .waiting) text { font-weight: 400; }
  .tree.plain .node :is(.members circle, .face:not([data-flies]) path) { fill: var(--pt-edge); }
  .node.slot .body { stroke-dasharray: 3 2; }
  .node.visited { --ring: var(--pt-examined); --tint: 11%; }
  .node.waiting { --ring: var(--pt-examined); --tint: 0%; }
  .node.waiting .body { stroke-dasharray: 5 3; }
  .node.pruned { --ring: var(--pt-pruned); --tint: 20%; }
  .node.neighbor { --ring: var(--pt-neighbor); --tint: 16%; }
  .node.right, .node.wrong { --ring: var(--tone); }
  .node.lit { --ring: var(--pt-ink); }
  .node:is(.visited, .waiting, .lit) .body { stroke-width: 2; }
  .node:is(.neighbor, .right, .wrong) .body { stroke-width: 2.75; }
  .node:is(.pruned, .swept):not(.lit, .current) :is(.face, .members, .bar, .inner-bar) { opacity: 0.35; }
  .node.swept:not(.lit) .body { stroke-opacity: 0.35; fill-opacity: 0.35; }
  .pane.tree .node:is(.pruned, .swept):not(.lit, .current) text { fill: var(--pt-pruned); font-weight: 400; }
  .node.judged { --ring: var(--pt-judged); --tint: 16%; }
  .node.current { --tint: 28%; }
  .node.current .body { stroke-width: 3.5; stroke-dasharray: none; }
  .node.current .halo { fill: var(--ring); fill-opacity: 0.3; }
  .node.current:has(.inside text) { --tint: 100%; }
  .node.current.pruned { --ring: var(--pt-muted); }
  .pane.tree .node.current .lines.inside text { fill: var(--pt-paper); }
  .node:focus-visible .halo { stroke: var(--pt-accent); stroke-width: 2.5; }

  .traveller { pointer-events: none; }
  .traveller circle { fill: var(--pt-paper); stroke: var(--pt-judged); stroke-width: 2.5; }
`;
