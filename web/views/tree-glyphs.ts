import { create, select } from "d3-selection";
import { type ColorName, cssColor, cutColor } from "../platform/look/palette";
import type { TreeNode } from "../platform/picture";
import { fillWithPuffin, updateAttributes } from "./layer";
import { DOT_PITCH, LINE_HEIGHT, PILL_PADDING } from "./tree-forms";
import type { Placed } from "./tree-layout";

const HALO = 6;

/** A node without what a step changes. */
export function lastingPart({
  state,
  current,
  waiting,
  lit,
  neighbor,
  ...lasting
}: TreeNode): Partial<TreeNode> {
  return lasting;
}

function roundedBox(width: number, height: number, corner: number, y = 0): string {
  const r = Math.min(corner, width / 2, height / 2);
  const [across, down] = [width - 2 * r, height - 2 * r];
  const turn = (dx: number, dy: number): string => `a${r},${r} 0 0 1 ${dx * r},${dy * r}`;
  return `M${-across / 2},${y - height / 2}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}Z`;
}

/** The node's body, grown by `margin` all round. */
function outline({ node, form }: Placed, margin: number): string {
  const { shape, icon, width, height } = form;
  const corner = (node.glyph === "leaf" || node.glyph === "folded" ? 3 : 9) + margin;
  if (shape === "pill") return roundedBox(width + 2 * margin, height + 2 * margin, corner);
  if (shape === "fold" && margin === 0) return `M0,${-height / 2}l${icon / 2},${icon}h${-icon}Z`;
  const side = icon + 2 * margin;
  return roundedBox(side, side, node.glyph === "leaf" ? corner : side, (icon - height) / 2);
}

/** A puffin or a dot, 100 units tall, or nothing. */
export function drawFace(face: SVGGElement, glyph: string, color?: ColorName): void {
  if (glyph === "puffin") {
    fillWithPuffin(face, color === "flies");
    return;
  }
  select(face)
    .attr("data-flies", null)
    .selectAll("path")
    .data(glyph === "point" ? [color ?? "muted"] : [])
    .join("path")
    .attr("d", roundedBox(64, 64, 32))
    .attr("fill", cssColor);
}

let blank: SVGGElement | undefined;

/** A group with a glyph's parts, all empty. To copy one is quicker than to make it. */
export function blankGlyph(): SVGGElement {
  blank ??= makeBlank();
  return blank.cloneNode(true) as SVGGElement;
}

function makeBlank(): SVGGElement {
  const node = create<SVGGElement>("svg:g");
  node.append("title");
  node.append("rect").attr("class", "target");
  for (const name of ["halo", "bar", "body", "inner-bar"]) node.append("path").attr("class", name);
  for (const name of ["face", "members", "lines"]) node.append("g").attr("class", name);
  return node.node() as SVGGElement;
}

/** The way that a disc's node cuts: through a plain disc, and behind one that has a face. */
function drawBar(group: SVGGElement, { node: { glyph, axis }, form }: Placed): void {
  const isCut = glyph === "cut";
  const reach = isCut ? form.icon * 0.3 : form.icon / 2 + 3;
  const [x, y] = [
    [0, reach],
    [reach, 0],
  ][axis ?? 2] ?? [reach * Math.SQRT1_2, -reach * Math.SQRT1_2];
  const middle = (form.icon - form.height) / 2;
  const node = select(group);
  node.selectAll(".bar[d], .inner-bar[d]").attr("d", null);
  if (axis === undefined || form.shape !== "disc") return;
  node
    .select(isCut ? ".inner-bar" : ".bar")
    .attr("d", `M${-x},${middle - y}L${x},${middle + y}`)
    .attr("stroke", cssColor(cutColor(axis)));
}

/** What each group shows. Most nodes look the same from one layout to the next. */
const drawn = new WeakMap<SVGGElement, string>();

export function drawGlyph(group: SVGGElement, placed: Placed, size: number): void {
  const { node, form } = placed;
  const { busy, parent, ...seen } = lastingPart(node);
  const look = JSON.stringify([seen, form, size]);
  if (drawn.get(group) === look) return;
  drawn.set(group, look);
  const { shape, icon, lines, width, height, across = 0 } = form;
  const [title, target, halo, , body, , face, dots, words] = group.children;
  const isPill = shape === "pill";
  title.textContent = node.title;
  updateAttributes(target, {
    x: -width / 2 - 2,
    y: -height / 2 - 2,
    width: width + 4,
    height: height + 4,
  });
  updateAttributes(halo, { d: outline(placed, HALO) });
  updateAttributes(body, { d: outline(placed, 0) });
  drawBar(group, placed);

  const middle = isPill
    ? [(icon - width) / 2 + (PILL_PADDING * size) / 2, 0]
    : [0, (icon - height) / 2];
  const scale = icon / (isPill ? 100 : 116);
  const hasFace = icon > 0 && (node.glyph === "puffin" || node.glyph === "point");
  // Most nodes of a large tree have neither a face nor members.
  if (hasFace || face.hasChildNodes()) {
    updateAttributes(face, { transform: `translate(${middle})scale(${scale})` });
    drawFace(face as SVGGElement, hasFace ? node.glyph : "", node.color);
  }

  const members = across > 0 ? (node.members ?? []) : [];
  const offset = (at: number, of: number): number => (at - (of - 1) / 2) * DOT_PITCH * size;
  if (members.length > 0 || dots.hasChildNodes()) {
    select(dots)
      .selectAll("circle")
      .data(members)
      .join("circle")
      .attr("cx", (_, at) => offset(at % across, Math.min(across, members.length)))
      .attr("cy", (_, at) => offset(Math.floor(at / across), Math.ceil(members.length / across)))
      .attr("r", 0.24 * size)
      .attr("fill", ({ color }) => cssColor(color ?? "muted"));
  }

  const pitch = LINE_HEIGHT * size;
  const top = isPill ? (-lines.length * pitch) / 2 : height / 2 - lines.length * pitch;
  const isTest = (at: number): boolean => node.test !== undefined && at >= (node.label ? 1 : 0);
  updateAttributes(words, { class: isPill ? "lines inside" : "lines" });
  select(words)
    .selectAll("text")
    .data(lines)
    .join("text")
    .attr("class", (_, at) => (isTest(at) ? `test ${cutColor(node.axis ?? 2)}` : "label"))
    .attr("x", isPill ? icon / 2 : 0)
    .attr("y", (_, at) => top + (at + 0.5) * pitch + 0.35 * size)
    .text((line) => line);
}
