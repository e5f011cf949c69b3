/**
 * Makes the pointer's place true for `node`, in `d3.pointer` and so in D3's zoom and brush. They read
 * it through `getScreenCTM`, which in Safari leaves out a CSS transform on an ancestor, such as the
 * one that fits a slide to the screen (WebKit bug 209220). Bounding boxes include it in every browser.
 */
export function mendScreenMatrix(node: SVGGraphicsElement): void {
  const svg = node.ownerSVGElement ?? (node as SVGSVGElement);
  const reported = (each: SVGGraphicsElement): DOMMatrix | null =>
    SVGGraphicsElement.prototype.getScreenCTM.call(each);

  node.getScreenCTM = () => {
    const [own, outer] = [reported(node), reported(svg)];
    const seen = svg.getBoundingClientRect();
    if (!own || !outer || !seen.width || !seen.height) return own;
    const claimed = boundsUnder(outer, svg);
    // An SVG point can be transformed only by a matrix that an SVG made.
    return svg
      .createSVGMatrix()
      .translate(seen.x, seen.y)
      .scaleNonUniform(seen.width / claimed.width, seen.height / claimed.height)
      .translate(-claimed.x, -claimed.y)
      .multiply(own);
  };
}

/** The bounding box that `svg` would have if `matrix` were true. */
function boundsUnder(matrix: DOMMatrix, svg: SVGSVGElement): DOMRect {
  const box = svg.hasAttribute("viewBox")
    ? svg.viewBox.baseVal
    : { width: svg.clientWidth, height: svg.clientHeight, x: 0, y: 0 };
  const { a, b, c, d, e, f } = matrix;
  const { p1, p2, p3, p4 } = DOMQuad.fromRect(box);
  const corners = [p1, p2, p3, p4].map(({ x, y }) => ({
    x: a * x + c * y + e,
    y: b * x + d * y + f,
  }));
  return new DOMQuad(...corners).getBounds();
}
