import { init, KdTree, memoryUsage } from "puffin-trees";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { Engine } from "../../../web/engine/engine";
import { Session } from "../../../web/engine/session";
import { changeScene, INDEX_KINDS, parseScene, withEdit } from "../../../web/scene";
import { work } from "./work";

const data = { shape: "clusters", count: 6000 };
const query = [0.5, 0.5];
const answer = ({ runs }) =>
  runs.map(({ search: { outcome }, prediction }) => [outcome.best, outcome.radius, prediction]);

beforeAll(() => init());
afterEach(() => vi.restoreAllMocks());

test.each([
  ...INDEX_KINDS.map((kind) => [kind, { index: { kind, budget: 1e6 } }]),
  ["two indexes, with weights", { compare: "ball", metric: "manhattan", featureWeights: [3, 1] }],
  ["a curve", { x: "x", y: "value", target: "value", query: [0.5] }],
])(
  "%s: a drag gives true neighbours with no building, and a drop what a reload does",
  async (_, more) => {
    const session = new Session();
    let scene = parseScene({ data, query, k: 5, ...more });
    const [{ id: row }] = (await session.work(scene)).runs[0].search.outcome.best;
    // The second drag takes the place of the first among the edits.
    for (const last of [0.501, 0.9]) {
      const scenes = [0.9, 0.5001, 0.52, 0.1, last].map((place) => {
        scene = withEdit(scene, { kind: "move", row, at: { x: place, y: place, value: place } });
        return scene;
      });
      const truths = [];
      for (const each of scenes) truths.push(await work(each));
      const [build, search] = ["build", "search"].map((name) => vi.spyOn(Engine.prototype, name));
      const arrays = new Set();
      for (const [at, each] of scenes.entries()) {
        const shown = await session.work(each, true);
        expect(answer(shown)).toEqual(answer(truths[at]));
        for (const part of ["x", "y", "tone"])
          expect(shown.points.cloud[part][row]).toBe(truths[at].points.cloud[part][row]);
        arrays.add(shown.points.cloud.x).add(shown.points.rows.coordinates);
      }
      expect(build).not.toHaveBeenCalled();
      expect(search).toHaveBeenCalledTimes(truths[0].runs.length);
      expect(arrays.size).toBe(2);
      vi.restoreAllMocks();

      const dropped = await session.work(scene);
      expect(dropped.points.cloud.held).toBeUndefined();
      expect(JSON.stringify(dropped.runs)).toBe(JSON.stringify(truths.at(-1).runs));
    }
    session.stop();
  },
);

test("a small tree follows a drag, and so does a large one if more than the point changes", async () => {
  for (const [count, change] of [
    [100, {}],
    [6000, { k: 9 }],
  ]) {
    const session = new Session();
    const scene = parseScene({ data: { ...data, count }, query });
    await session.work(scene);
    const moved = changeScene(withEdit(scene, { kind: "move", row: 0, at: { x: 0.5 } }), change);
    expect((await session.work(moved, true)).runs).toEqual((await work(moved)).runs);
    session.stop();
  }
});

test("dragging the query and playing build nothing, and playing searches nothing", async () => {
  const session = new Session();
  const scene = parseScene({ data, query, index: "kd" });
  const { cloud } = (await session.work(scene)).points;
  const [build, search] = [vi.spyOn(KdTree, "build"), vi.spyOn(Engine.prototype, "search")];
  for (const step of [0, 1, 2]) await session.work({ ...scene, step });
  expect(search).not.toHaveBeenCalled();
  expect((await session.work({ ...scene, query: [0, 0] }, true)).points.cloud).toBe(cloud);
  expect(search).toHaveBeenCalledTimes(1);
  expect(build).not.toHaveBeenCalled();
  session.stop();
});

test("turning Compare off frees its index, and on again brings it back", async () => {
  const session = new Session();
  const alone = parseScene({ data, query });
  const paired = changeScene(alone, { compare: "ball" });
  const usedBy = async (scene) => (await session.work(scene)) && memoryUsage().used;
  const before = await usedBy(alone);
  const coordinates = data.count * 2 * 8;
  expect((await usedBy(paired)) - before).toBeGreaterThan(coordinates);
  expect((await usedBy(alone)) - before).toBeLessThan(coordinates / 10);
  expect(answer(await session.work(paired))).toEqual(answer(await work(paired)));
  session.stop();
});
