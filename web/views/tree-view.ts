import { type Selection, select } from "d3-selection";
import { motionDuration } from "../platform/look/theme";
import type { TreeNode, TreePicture } from "../platform/picture";
import { changeDetector, layer, onKeys, updateAttributes } from "./layer";
import { type Font, fontOf } from "./lettering";
import { blankGlyph, drawFace, drawGlyph, lastingPart } from "./tree-glyphs";
import { layOutTree, type Placed, treeCapacity } from "./tree-layout";
import { bend, edgeEnds, edgePath, glide, sweep } from "./tree-motion";

export interface TreeHandlers {
  /** A click or tap on a node, or Enter. */
  pickNode?(key: number): void;
  /** The pointer or the keyboard's focus is on this node, or has left. */
  hoverNode?(key: number | null): void;
  /** The pane has changed size, and `capacity` with it. */
  resize?(): void;
}

function stateClasses(node: TreeNode, isSwept: boolean): string {
  const { state, current, waiting, lit, neighbor } = node;
  const judged = current && (state === undefined || state === "unseen");
  const flags = { current, judged, waiting: waiting && !current, lit, neighbor, swept: isSwept };
  const names = Object.keys(flags) as (keyof typeof flags)[];
  return [state, ...names.filter((name) => flags[name])].join(" ");
}

function edgeMiddle(end: Placed): string {
  const [x1, y1, x2, y2] = edgeEnds(end);
  return `translate(${(x1 + x2) / 2},${(y1 + y2) / 2})`;
}

function edgeDrop(end: Placed): number {
  const [, y1, , y2] = edgeEnds(end);
  return y2 - y1;
}

/** A binary tree in SVG. It fills `pane`, as `SpaceView` does. */
export class TreeView {
  readonly svg: SVGSVGElement;
  readonly #sizes = new ResizeObserver(() => this.#resized());
  readonly #shapeChanged = changeDetector();
  #size = { width: 0, height: 0, letters: 0 };
  /** As last measured. To ask for it would have the page styled in mid-frame. */
  #font!: Font;
  /** Whether any animation has been started since they were last finished. */
  #mayBeMoving = false;
  #placed: Placed[] = [];
  #picture?: TreePicture;
  #traveller?: { x: number; y: number };
  #tabStop?: number;

  constructor(
    readonly pane: HTMLElement,
    readonly handlers: TreeHandlers = {},
  ) {
    pane.classList.add("pane", "tree");
    const svg = select(pane).append("svg").attr("role", "group");
    this.svg = svg.node() as SVGSVGElement;
    for (const name of ["edges", "snips", "answers", "nodes"]) layer(svg, name);
    svg.append("text").attr("class", "tree-note");
    onKeys(this.svg, (event) => this.#press(event));
    this.#measure();
    this.#sizes.observe(pane);
    // One em wide, so that a new font size is noticed too.
    this.#sizes.observe(select(pane).append("span").attr("class", "em").node() as Element);
  }

  get capacity(): { leaves: number; levels: number } {
    if (this.#size.width === 0) this.#measure();
    const { width, height, letters } = this.#size;
    return treeCapacity(width, height, letters);
  }

  /** Draws the picture now. What has changed moves into place over `duration` milliseconds. */
  draw(picture: TreePicture, duration = 0): void {
    const before = this.#picture;
    this.#picture = picture;
    if (this.#size.width === 0) this.#measure();
    const { width, height, letters } = this.#size;
    if (width === 0) return;
    const { nodes, note } = picture;
    const pace = duration && motionDuration(duration);
    const shape = JSON.stringify(nodes.map(lastingPart));
    const svg = select(this.svg).attr("aria-label", picture.title);
    const top = note ? 1.4 * letters : 0;
    if (this.#shapeChanged(shape, this.#size, top)) {
      this.#place(layOutTree(nodes, { width, height, top }, this.#font), pace);
    }
    this.#mayBeMoving ||= pace > 0;
    this.#showStates(nodes, before?.nodes ?? [], pace);
    this.#showTraveller(picture, pace);
    svg
      .select(".tree-note")
      .attr("x", nodes.length ? width - 2 : width / 2)
      .attr("y", nodes.length ? letters : height / 2)
      .attr("text-anchor", nodes.length ? "end" : "middle")
      .text(note ?? "");
  }

  dispose(): void {
    this.#sizes.disconnect();
    this.pane.replaceChildren();
  }

  #group<Part extends SVGElement>(name: string): Selection<Part, Placed, SVGGElement, unknown> {
    return layer(select(this.svg), name).selectChildren<Part, Placed>();
  }

  #place(placed: Placed[], duration: number): void {
    const { handlers } = this;
    const { letters } = this.#size;
    const key = ({ node }: Placed): number => node.key;
    const was = new Map(this.#placed.map((end) => [key(end), end]));
    this.#placed = placed;
    if (this.#mayBeMoving) {
      for (const animation of this.svg.getAnimations({ subtree: true })) animation.finish();
      this.#mayBeMoving = false;
    }
    this.#group<SVGPathElement>("edges")
      .data(placed, key)
      .join("path")
      .each(function (end) {
        updateAttributes(this, { d: edgePath(end) });
        if (duration > 0) bend(this, was.get(key(end)), end, duration);
      });
    this.#group<SVGGElement>("nodes")
      .data(placed, key)
      .join((enter) =>
        enter
          .append(blankGlyph)
          .attr("role", "button")
          .attr("data-key", key)
          .on("click", (_, end) => handlers.pickNode?.(key(end)))
          .on("pointerenter focus", (_, end) => handlers.hoverNode?.(key(end)))
          .on("pointerleave blur", () => handlers.hoverNode?.(null)),
      )
      .each(function (end) {
        updateAttributes(this, { transform: `translate(${end.x},${end.y})` });
        drawGlyph(this, end, letters);
        if (duration > 0) glide(this, was.get(key(end)) ?? end.parent ?? end, end, duration);
      });
    // The first test says how all of them are read.
    const isAnswered = (end: Placed): boolean =>
      end.depth === 1 &&
      Boolean(end.parent?.form.lines.at(-1)?.includes("< ")) &&
      edgeDrop(end) > 1.3 * letters &&
      Math.abs(end.x - placed[0].x) > 3 * letters;
    this.#group("answers")
      .data(placed.filter(isAnswered))
      .join("text")
      .attr("transform", edgeMiddle)
      .attr("dy", "0.3em")
      .text(({ node }) => (node.side === "left" ? "yes" : "no"));
  }

  #showStates(nodes: TreeNode[], before: TreeNode[], duration: number): void {
    const byKey = new Map(nodes.map((node) => [node.key, node]));
    const now = ({ node }: Placed): TreeNode => byKey.get(node.key) as TreeNode;
    const prunedAt = new Map<Placed | undefined, Placed>();
    for (const end of this.#placed) {
      const top = prunedAt.get(end.parent) ?? (now(end).state === "pruned" && end);
      if (top) prunedAt.set(end, top);
    }
    const classes = new Map(
      this.#placed.map((end) => [end, stateClasses(now(end), prunedAt.has(end.parent))]),
    );
    if (!byKey.has(this.#tabStop as number)) this.#tabStop = nodes[0]?.key;
    this.#group("edges").each((end, at, edges) =>
      updateAttributes(edges[at], { class: `edge ${classes.get(end)}` }),
    );
    this.#group("nodes").each((end, at, groups) => {
      const { glyph, title, key, state, waiting } = now(end);
      updateAttributes(groups[at], {
        class: `node ${glyph} ${classes.get(end)}`,
        "aria-label": [title, waiting ? "waiting" : state].filter(Boolean).join(", "),
        tabindex: key === this.#tabStop ? 0 : -1,
      });
    });
    const answered = this.#group("answers").data();
    const isSnipped = (end: Placed): boolean =>
      prunedAt.get(end) === end && edgeDrop(end) > 9 && !answered.includes(end);
    this.#group("snips")
      .data(this.#placed.filter(isSnipped))
      .join("path")
      .attr("transform", edgeMiddle)
      .attr("d", "M-4,-4l8,8m0,-8l-8,8");

    if (duration === 0) return;
    const prunedBefore = new Set(
      before.flatMap((node) => (node.state === "pruned" ? node.key : [])),
    );
    for (const name of ["edges", "nodes"]) {
      this.#group(name).each(function (end) {
        const top = prunedAt.get(end);
        if (top && !prunedBefore.has(top.node.key)) sweep(this, end.depth - top.depth, duration);
      });
    }
  }

  /** It stands at the shoulder of the current node, on the side that has more room. */
  #showTraveller({ traveller, nodes }: TreePicture, duration: number): void {
    const { width, letters } = this.#size;
    const current = nodes.find((node) => node.current);
    const host = this.#placed.find(({ node }) => node.key === current?.key);
    const from = this.#traveller;
    this.#traveller = undefined;
    select(this.svg).select(".traveller").remove();
    if (!traveller || !host) return;
    const { shape, icon, height } = host.form;
    const reach = (shape === "pill" ? host.form.width : icon) / 2 + letters;
    const x = host.x + (host.x < width / 2 ? reach : -reach);
    this.#traveller = { x, y: Math.max(letters, host.y - height / 2 + letters / 3) };
    const group = layer(select(this.svg), "traveller")
      .attr("aria-hidden", true)
      .attr("transform", `translate(${x},${this.#traveller.y})`);
    group.append("circle").attr("r", 1.05 * letters);
    const face = group.append("g").attr("transform", `scale(${letters / 58})`);
    drawFace(face.node() as SVGGElement, traveller.glyph, traveller.color);
    if (from && duration > 0) glide(group.node() as Element, from, this.#traveller, duration);
  }

  /** Up goes to the parent, down to a child, and left and right along the level. */
  #press({ key, target }: KeyboardEvent): boolean {
    const from = select(target as Element).datum() as Placed | undefined;
    if (!from) return false;
    if (key === "Enter" || key === " ") {
      this.handlers.pickNode?.(from.node.key);
      return true;
    }
    const placed = this.#placed;
    const level = placed.filter(({ depth }) => depth === from.depth);
    const moves: Record<string, Placed | undefined> = {
      ArrowUp: from.parent,
      ArrowDown:
        placed.find(({ parent }) => parent === from) ??
        placed.find(({ depth }) => depth > from.depth),
      ArrowLeft: level[level.indexOf(from) - 1],
      ArrowRight: level[level.indexOf(from) + 1],
    };
    if (!(key in moves)) return false;
    this.#tabStop = (moves[key] ?? from).node.key;
    this.#group("nodes")
      .attr("tabindex", -1)
      .filter(({ node }) => node.key === this.#tabStop)
      .attr("tabindex", 0)
      .node()
      ?.focus();
    return true;
  }

  #measure(): boolean {
    const { clientWidth: width, clientHeight: height } = this.pane;
    this.#font = fontOf(this.svg);
    const letters = this.#font.size;
    const held = this.#size;
    if (width === held.width && height === held.height && letters === held.letters) return false;
    this.#size = { width, height, letters };
    select(this.svg).attr("viewBox", `0 0 ${width} ${height}`);
    return true;
  }

  #resized(): void {
    if (!this.#measure()) return;
    const before = this.#picture;
    this.handlers.resize?.();
    if (before && before === this.#picture) this.draw(before);
  }
}
