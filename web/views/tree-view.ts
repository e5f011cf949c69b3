import { type Selection, select } from "d3-selection";
import "d3-transition";
import { motionDuration } from "../platform/look/theme";
import type { TreeNode, TreePicture } from "../platform/picture";
import { changeDetector, layer, onKeys } from "./layer";
import { addGlyphParts, drawGlyph } from "./tree-glyphs";
import { layOutTree, type Placed, type TreeLayout, treeCapacity } from "./tree-layout";

export interface TreeHandlers {
  /** A click or tap on a node, or Enter. */
  pickNode?(key: number): void;
  /** The pointer or the keyboard's focus is on this node, or has left. */
  hoverNode?(key: number | null): void;
  /** The pane has changed size, and `capacity` with it. */
  resize?(): void;
}

function stateClasses({ state, current, lit, neighbor }: TreeNode): string {
  return [state, current && "current", lit && "lit", neighbor && "neighbor"]
    .filter(Boolean)
    .join(" ");
}

function edgePath({ x, y, parent = { x, y } as Placed }: Placed): string {
  return `M${parent.x},${parent.y}L${x},${y}`;
}

/** A binary tree in SVG. It fills `pane`, as `SpaceView` does. */
export class TreeView {
  readonly svg: SVGSVGElement;
  readonly #sizes = new ResizeObserver(() => this.#resized());
  readonly #shapeChanged = changeDetector();
  #size = { width: 0, height: 0 };
  #layout: TreeLayout = { placed: [], levelHeight: 0 };
  #picture?: TreePicture;
  #tabStop?: number;

  constructor(
    readonly pane: HTMLElement,
    readonly handlers: TreeHandlers = {},
  ) {
    pane.classList.add("pane", "tree");
    const svg = select(pane).append("svg").attr("role", "group");
    this.svg = svg.node() as SVGSVGElement;
    layer(svg, "edges");
    layer(svg, "nodes");
    svg.append("text").attr("class", "tree-note");
    onKeys(this.svg, (event) => this.#press(event));
    this.#measure();
    this.#sizes.observe(pane);
  }

  get capacity(): { leaves: number; levels: number } {
    if (this.#size.width === 0) this.#measure();
    return treeCapacity(this.#size.width, this.#size.height);
  }

  /** Draws the picture now. Its nodes glide into place over `duration` milliseconds. */
  draw(picture: TreePicture, duration = 0): void {
    this.#picture = picture;
    if (this.#size.width === 0) this.#measure();
    const { width, height } = this.#size;
    if (width === 0) return;
    const { nodes } = picture;
    const shape = JSON.stringify(
      nodes.map(({ state, current, lit, neighbor, ...lasting }) => lasting),
    );
    const svg = select(this.svg).attr("aria-label", picture.title);
    if (this.#shapeChanged(shape, width, height)) {
      this.#layout = layOutTree(nodes, width, height);
      this.#place(duration && motionDuration(duration));
    }
    const byKey = new Map(nodes.map((node) => [node.key, node]));
    const now = ({ node }: Placed): TreeNode => byKey.get(node.key) as TreeNode;
    if (!byKey.has(this.#tabStop as number)) this.#tabStop = nodes[0]?.key;
    this.#group("edges").attr("class", (placed) => `edge ${stateClasses(now(placed))}`);
    this.#group("nodes")
      .attr("class", (placed) => `node ${placed.node.glyph} ${stateClasses(now(placed))}`)
      .attr("aria-label", (placed) =>
        [placed.node.title, now(placed).state].filter(Boolean).join(", "),
      )
      .attr("tabindex", ({ node }) => (node.key === this.#tabStop ? 0 : -1));
    svg
      .select(".tree-note")
      .attr("x", nodes.length ? width - 2 : width / 2)
      .attr("y", nodes.length ? 14 : height / 2)
      .attr("text-anchor", nodes.length ? "end" : "middle")
      .text(picture.note ?? "");
  }

  dispose(): void {
    this.#sizes.disconnect();
    this.pane.replaceChildren();
  }

  #group<Part extends SVGElement>(name: string): Selection<Part, Placed, SVGGElement, unknown> {
    return layer(select(this.svg), name).selectChildren<Part, Placed>();
  }

  #place(duration: number): void {
    const { placed, levelHeight } = this.#layout;
    const { handlers } = this;
    const key = ({ node }: Placed): number => node.key;
    const position = ({ x, y }: Placed): string => `translate(${x},${y})`;
    const edges = this.#group<SVGPathElement>("edges")
      .data(placed, key)
      .join((enter) =>
        enter
          .append("path")
          .attr("d", (end) => edgePath({ ...(end.parent ?? end), parent: undefined })),
      );
    const nodes = this.#group<SVGGElement>("nodes")
      .data(placed, key)
      .join((enter) =>
        enter
          .append("g")
          .attr("role", "button")
          .attr("data-key", key)
          .attr("transform", (end) => position(end.parent ?? end))
          .each(function () {
            addGlyphParts(this);
          })
          .on("click", (_, end) => handlers.pickNode?.(key(end)))
          .on("pointerenter focus", (_, end) => handlers.hoverNode?.(key(end)))
          .on("pointerleave blur", () => handlers.hoverNode?.(null)),
      )
      .each(function (end) {
        drawGlyph(this, end, levelHeight);
      });
    if (duration > 0) {
      edges.transition().duration(duration).attr("d", edgePath);
      nodes.transition().duration(duration).attr("transform", position);
    } else {
      edges.interrupt().attr("d", edgePath);
      nodes.interrupt().attr("transform", position);
    }
  }

  /** Up goes to the parent, down to a child, and left and right along the level. */
  #press({ key, target }: KeyboardEvent): boolean {
    const from = select(target as Element).datum() as Placed | undefined;
    if (!from) return false;
    if (key === "Enter" || key === " ") {
      this.handlers.pickNode?.(from.node.key);
      return true;
    }
    const { placed } = this.#layout;
    const level = placed.filter(({ y }) => y === from.y);
    const moves: Record<string, Placed | undefined> = {
      ArrowUp: from.parent,
      ArrowDown: placed.find(({ parent }) => parent === from) ?? placed.find(({ y }) => y > from.y),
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
    if (width === this.#size.width && height === this.#size.height) return false;
    this.#size = { width, height };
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
