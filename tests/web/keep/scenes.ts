import { parseScene } from "../../../web/scene";

/** A scene with something of everything. Version 1 of it is kept in tests/fixtures/scenes/. */
export const busyInput = {
  data: {
    name: "Cliff trials",
    columns: [
      { name: "name", kind: "text", values: ["Zoë", "<b>Bo</b>", "=1+1", null] },
      { name: "speed", kind: "number", values: [0.1 + 0.2, -2, 1e-9, null] },
      { name: "力", kind: "number", values: [1, 2, 3, 4] },
      { name: "flies", kind: "text", values: ["yes", "no", "no", "yes"] },
    ],
  },
  x: "speed",
  y: "力",
  target: "flies",
  edits: [
    { kind: "add", at: { speed: 1 / 3, 力: 2 }, label: "yes", name: "Pip 🐧" },
    { kind: "move", row: 0, at: { speed: 5 } },
    { kind: "remove", row: 1 },
  ],
  metric: "manhattan",
  index: { kind: "rp", seed: 7, trees: 3 },
  compare: { kind: "ball", leafSize: 1 },
  k: 2,
  query: [0.25, 2.5],
  step: 3,
  view: { x: [-3, 6], y: [0, 5] },
};

export const busyScene = parseScene(busyInput);
