import { randomLcg, randomNormal } from "d3-random";
import { expect, test, vi } from "vitest";
import type { Cloud, Extent } from "../../../web/platform/picture";
import { rowsAround, rowsIn } from "../../../web/views/cull";

const COUNT = 120_000;

/** A cloud that has had the time to get its tiles. */
function tiledCloud() {
  const normal = randomNormal.source(randomLcg(1))();
  const [x, y] = [0, 1].map(() => Float64Array.from({ length: COUNT }, normal));
  [x[5], x[6], y[6]] = [Number.NaN, 1e9, -1e9];
  const cloud: Cloud = { x, y, tone: new Uint8Array(COUNT), palette: [] };
  vi.useFakeTimers();
  rowsAround(cloud, around(0, 0, 0.1));
  vi.runAllTimers().useRealTimers();
  return { cloud, x, y };
}

function around(x: number, y: number, reach: number): Extent {
  return { x: [x - reach, x + reach], y: [y - reach, y + reach] };
}

test("the rows around a window hold all that are in it, once each and in order, and few others", () => {
  const { cloud, x, y } = tiledCloud();
  for (const row of [0, 6, 31, 32, 1000, 77_777, COUNT - 1]) {
    const sight = around(x[row], y[row], 0.2);
    const isIn = (at: number) =>
      x[at] >= sight.x[0] && x[at] <= sight.x[1] && y[at] >= sight.y[0] && y[at] <= sight.y[1];
    const rows = [...rowsAround(cloud, sight)];
    expect(rows.filter(isIn)).toEqual([...x.keys()].filter(isIn));
    expect([...rowsIn(cloud, sight)]).toEqual([...x.keys()].filter(isIn));
    expect(rows.length).toBeLessThan(COUNT / 20);
  }
});

test("a held point is found where it has been dragged to", () => {
  const { cloud, x, y } = tiledCloud();
  [x[9], y[9]] = [-x[9] + 2, -y[9] + 2];
  expect([...rowsAround({ ...cloud, held: 9 }, around(x[9], y[9], 0.01))]).toContain(9);
});

test("a window on most of the cloud picks no rows out", () => {
  expect(rowsAround(tiledCloud().cloud, around(0, 0, 2))).toBeNull();
});
