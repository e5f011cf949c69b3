// Under haversine, a box runs east from one longitude to the other, as maps hand it out.

import { init } from "puffin-trees";
import { describe, expect, test } from "vitest";
import { dice } from "./support/dice";
import { ascending, EXACT_INDEXES, flat, PRECISIONS, range } from "./support/indexes";

await init();

describe.each(EXACT_INDEXES)("$name", ({ Kind }) => {
  test("finds both sides of the date line, however the box is written", () => {
    const places = [
      [178, -18],
      [-175, -21],
      [185, -14],
      [-169.9, -19],
      [0, -20],
      [175, -41],
    ];
    const index = Kind.build(places, { metric: "haversine" });
    const between = (west, east) => ascending(index.inBox([west, -25], [east, -10]));
    for (const [west, east] of [
      [170, 190],
      [170, -170],
      [-190, -170],
      [530, 550],
    ]) {
      expect(between(west, east)).toEqual([0, 1, 2]);
    }
    expect(between(178, -169.9)).toEqual([0, 1, 2, 3]);
    expect(between(-180, 180)).toEqual([0, 1, 2, 3, 4]);
    expect(between(-400, 400)).toEqual([0, 1, 2, 3, 4]);
    expect(() => index.inBox([0, 10], [5, -10])).toThrow("column 1");
  });

  test.each(PRECISIONS)("agrees with a walk east, degree by degree, in %s", (precision) => {
    const random = dice(4);
    const longitude = () => 5 * (random.below(217) - 108);
    const places = range(3000, () => [longitude(), random.below(181) - 90]);
    const index = Kind.build(flat(places, precision), { dimensions: 2, metric: "haversine" });
    const meridian = (degrees) => (degrees + 720) % 360;
    for (const [west, east] of range(150, () => [longitude(), longitude()])) {
      const passed = new Set([meridian(west)]);
      for (let at = west; at < east || meridian(at) !== meridian(east); )
        passed.add(meridian(++at));
      const south = random.below(120) - 90;
      const isInside = ([x, y]) => passed.has(meridian(x)) && y >= south && y <= south + 60;
      expect(ascending(index.inBox([west, south], [east, south + 60]))).toEqual(
        range(places.length).filter((id) => isInside(places[id])),
      );
    }
  });
});
