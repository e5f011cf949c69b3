import type { Metric } from "puffin-trees";
import type { Ball, Shape, Spot } from "../platform/picture";

const EARTH_RADIUS = 6371.0088;
const DEGREE = Math.PI / 180;
const ARC_POINTS = 90;

/** A circle on the globe, on a map of longitude and latitude. */
function cap([longitude, latitude]: Spot, kilometres: number): Shape {
  const angle = Math.min(Math.PI, kilometres / EARTH_RADIUS);
  const south = Math.max(-90, latitude - angle / DEGREE);
  const north = Math.min(90, latitude + angle / DEGREE);
  const halfWidths = Array.from({ length: ARC_POINTS + 1 }, (_, at): Spot => {
    // Closer together at the ends, where the outline turns fastest.
    const y = south + ((north - south) * (1 - Math.cos((Math.PI * at) / ARC_POINTS))) / 2;
    const cosine =
      (Math.cos(angle) - Math.sin(y * DEGREE) * Math.sin(latitude * DEGREE)) /
      (Math.cos(y * DEGREE) * Math.cos(latitude * DEGREE));
    return [Math.acos(Math.max(-1, Math.min(1, cosine))) / DEGREE, y];
  });
  const side = (sign: number): Spot[] =>
    halfWidths.map(([half, y]) => [longitude + sign * half, y]);
  return { kind: "polygon", corners: [...side(1), ...side(-1).reverse()] };
}

/** The directions from the origin that lie within a cosine distance of the centre's. */
function wedge([x, y]: Spot, distance: number, length: number): Shape {
  const spread = Math.acos(Math.max(-1, 1 - distance));
  const arc = Array.from({ length: ARC_POINTS + 1 }, (_, at): Spot => {
    const angle = Math.atan2(y, x) + spread * ((2 * at) / ARC_POINTS - 1);
    return [length * Math.cos(angle), length * Math.sin(angle)];
  });
  return { kind: "polygon", corners: [[0, 0], ...arc] };
}

/** The outline of a metric's "circle". `far` is a length that reaches out of sight from the origin. */
export function ballOf(metric: Metric, weights: number[], far: number): Ball {
  return (center, radius) => {
    if (metric === "haversine") return cap(center, radius);
    if (metric === "cosine") return wedge(center, radius, far);
    const [x, y] = center;
    // A feature that does not count, or is not there, puts no limit on its axis.
    const [rx, ry] = [0, 1].map((axis) => (weights[axis] ? radius / weights[axis] : Infinity));
    if (metric === "chebyshev" || rx === Infinity || ry === Infinity) {
      return { kind: "box", x: [x - rx, x + rx], y: [y - ry, y + ry] };
    }
    if (metric === "euclidean") return { kind: "ellipse", center, radii: [rx, ry] };
    const corners: Spot[] = [
      [x - rx, y],
      [x, y + ry],
      [x + rx, y],
      [x, y - ry],
    ];
    return { kind: "polygon", corners };
  };
}
