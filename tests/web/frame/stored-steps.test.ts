import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { momentOf, stepCountOf } from "../../../web/frame/moment";
import { work } from "../engine/work";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/scenes/${name}`, import.meta.url), "utf8"));

// Recorded with the release: what each step did, and to which node or point.
test.each(fixture("steps-v1.json"))("stored steps keep their moments: %#", async (stored) => {
  const result = await work(
    typeof stored.scene === "string" ? fixture(stored.scene) : stored.scene,
  );
  const [run] = result.runs;
  const moments = Array.from({ length: stepCountOf(run) }, (_, at) => {
    const { step } = momentOf({ ...result, scene: { ...result.scene, step: at + 1 } }, run);
    return `${step.kind} ${step.kind === "examine" ? step.id : step.node}`;
  });
  expect(moments.join(", ")).toBe(stored.moments);
});
