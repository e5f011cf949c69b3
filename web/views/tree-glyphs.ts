import { format } from "d3-format";
import { select } from "d3-selection";
import { cssColor, cutColor } from "../platform/look/palette";
import { fillWithPuffin } from "./layer";
import type { Placed } from "./tree-layout";

const shortCount = format(".2~s");
const LETTER_WIDTH = 5.7;

function fitted(label: string, room: number): string {
  const letters = Math.floor(room / LETTER_WIDTH);
  if (label.length <= letters) return label;
  // Part of a name still tells; part of a number misleads.
  return letters >= 4 && !/\d/.test(label) ? `${label.slice(0, letters - 1)}…` : "";
}

function outline({ node, room }: Placed, radius: number): string {
  const half = Math.min(room / 2 - 1, 15);
  if (node.glyph === "folded") return `M0,-5L${half},${radius + 9}H${-half}Z`;
  if (node.glyph === "leaf")
    return `M${-Math.min(half, 11)},-8H${Math.min(half, 11)}V8H${-Math.min(half, 11)}Z`;
  return `M${-radius},0a${radius},${radius} 0 1 0 ${2 * radius},0a${radius},${radius} 0 1 0 ${-2 * radius},0Z`;
}

export function addGlyphParts(group: SVGGElement): void {
  const node = select(group);
  node.append("title");
  node.append("circle").attr("class", "target");
  node.append("path").attr("class", "bar");
  node.append("path").attr("class", "body");
  node.append("g").attr("class", "face");
  node.append("path").attr("class", "inner-bar");
  node.append("text").attr("class", "count");
  node.append("text").attr("class", "label");
}

export function drawGlyph(group: SVGGElement, placed: Placed, levelHeight: number): void {
  const { node, room } = placed;
  const { glyph, axis, count } = node;
  const largest = { puffin: 17, point: 9, slot: 11 }[glyph as string] ?? 8;
  const radius = Math.max(3.5, Math.min(largest, room / 2 - 1, levelHeight / 2.7));
  const [, target, bar, body, face, innerBar, counter, label] = Array.from(group.children, (part) =>
    select(part),
  );
  const isCut = glyph === "cut";
  const reach = isCut ? radius * 0.62 : radius + 5;
  const slant = reach * Math.SQRT1_2;
  const stroke = [`M0,${-reach}V${reach}`, `M${-reach},0H${reach}`][axis ?? 2];
  (isCut ? bar : innerBar).attr("d", null);
  (isCut ? innerBar : bar)
    .attr("d", axis === undefined ? null : (stroke ?? `M${-slant},${slant}L${slant},${-slant}`))
    .attr("stroke", cssColor(cutColor(axis ?? 2)));

  select(group.firstElementChild).text(node.title);
  target.attr("r", Math.max(radius + 4, Math.min(room / 2, levelHeight / 2, 16)));
  body.attr("d", outline(placed, radius));
  face.attr("transform", `scale(${radius / (glyph === "puffin" ? 58 : 100)})`);
  if (glyph === "puffin") fillWithPuffin(face.node() as SVGGElement, node.color === "flies");
  else {
    face
      .attr("data-flies", null)
      .selectAll("path")
      .data(glyph === "point" ? [node.color ?? "muted"] : [])
      .join("path")
      .attr("d", "M-62,0a62,62 0 1 0 124,0a62,62 0 1 0 -124,0")
      .attr("fill", cssColor);
  }
  const number = count === undefined ? "" : count < 1000 ? String(count) : shortCount(count);
  counter.attr("y", glyph === "folded" ? radius + 20 : 3.2).text(fitted(number, room));
  const drop = glyph === "leaf" ? 20 : radius + (axis === 0 && !isCut ? 15 : 12);
  label.attr("y", drop).text(levelHeight > drop + radius ? fitted(node.label ?? "", room) : "");
}
