import { expect, test } from "vitest";
import { History } from "../../../web/elements/explorer/history";
import {
  CONTROLS,
  changeScene,
  parseControls,
  parseScene,
  withData,
  withEdit,
} from "../../../web/scene";

test("an empty scene is the puffins, inserted one at a time", () => {
  expect(parseScene({})).toMatchObject({
    version: 1,
    data: "puffins",
    index: { kind: "point-kd", build: "insert" },
  });
});

test("a set's own start gives way to what is written", () => {
  const scene = parseScene({ data: "kelleher", k: 3, index: { bound: "cell" } });
  expect(scene).toMatchObject({ k: 3, index: { bound: "cell", check: "unwinding" } });
});

test("a whole scene survives JSON unchanged", () => {
  const scene = parseScene({
    data: "spiral",
    compare: "ball",
    edits: [{ kind: "clear" }],
    step: 4,
  });
  expect(parseScene(JSON.parse(JSON.stringify(scene)))).toEqual(scene);
});

test.each([
  [{ k: 0 }, '"k" must be a number from 1 to 1000, not 0'],
  [{ index: "oak" }, '"index.kind" must be one of point-kd, kd, ball, rp, brute, not "oak"'],
  [{ colour: "red" }, '"colour" is not a setting'],
  [{ edits: [{ kind: "add" }] }, '"edits.0.at" is missing'],
  [{ query: [1, Number.NaN] }, '"query.1" must be a number'],
  [{ version: 2, novelty: true }, '"version" must be 1'],
  [{ data: { shape: "even", count: 2e6, dimensions: 99 } }, "at most 32000000 numbers"],
  [{ data: { columns: [{ name: "a", kind: "number", values: ["1"] }] } }, "finite numbers"],
  [[], "must be a JSON object"],
])("%j is refused by name", (input, message) => {
  expect(() => parseScene(input)).toThrow(message);
});

test("a change keeps the table and the edits as the same objects", () => {
  const columns = [{ name: "a", kind: "number", values: [1, 2] }];
  const scene = parseScene({ data: { columns }, edits: [{ kind: "clear" }] });
  const changed = changeScene(scene, { index: { alpha: 2 } });
  expect(changed.data).toBe(scene.data);
  expect(changed.edits).toBe(scene.edits);
  expect(changed.index).toEqual({ ...scene.index, alpha: 2 });
});

test("a drag leaves one move", () => {
  let scene = parseScene();
  for (const [row, speed] of [
    [1, 2],
    [1, 3],
    [2, 4],
  ]) {
    scene = withEdit(scene, { kind: "move", row, at: { speed } });
  }
  expect(scene.edits.map(({ row, at }) => [row, at.speed])).toEqual([
    [1, 3],
    [2, 4],
  ]);
});

test("other data keeps an index that the reader chose, and otherwise brings its own", () => {
  expect(withData(parseScene(), "penguins").index.kind).toBe("kd");
  expect(withData(parseScene({ index: "ball" }), "penguins").index.kind).toBe("ball");
  expect(withData(parseScene({ index: "ball" }), "kelleher").index.check).toBe("unwinding");
});

test("controls are listed, taken away or left out", () => {
  const all = Object.keys(CONTROLS).length;
  expect(parseControls(null).size).toBe(all);
  expect([...parseControls("k, tree")]).toEqual(["k", "tree"]);
  expect(parseControls("all -share").size).toBe(all - 1);
  expect(parseControls("none").size).toBe(0);
  expect(() => parseControls("k knob")).toThrow('"knob" is not a control');
});

test("a gesture is undone as one, and a new change ends redo", () => {
  const [start, a, b, c] = [1, 2, 3, 4].map((k) => parseScene({ k }));
  const history = new History(start);
  history.push(a, "drag");
  history.push(b, "drag");
  history.undo();
  expect(history.scene).toEqual(start);
  history.redo();
  expect(history.scene).toEqual(b);
  history.undo();
  history.push(c);
  expect(history.canRedo).toBe(false);
});

test("steps and zooms are not undone, leave redo alone, and outlast an undo", () => {
  const history = new History(parseScene());
  const view = { x: [1, 2], y: [1, 2] };
  history.push(changeScene(history.scene, { step: 2 }));
  expect(history.canUndo).toBe(false);
  history.push(withEdit(history.scene, { kind: "remove", row: 0 }), undefined, true);
  history.undo();
  for (const look of [{ step: 1 }, { view }, { operation: "build" }]) {
    history.push(changeScene(history.scene, look));
  }
  expect([history.canUndo, history.canRedo]).toEqual([false, true]);
  history.redo();
  expect(history.scene).toMatchObject({ edits: [{ kind: "remove", row: 0 }], view });
});
