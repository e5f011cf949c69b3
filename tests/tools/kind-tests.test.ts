import { expect, test } from "vitest";
import { kindTestFaults } from "../../scripts/kind-tests";

test("only web/indexes/ may tell one kind of index from another", () => {
  const text = 'if (kind === "kd" || step.kind === "prune") switch (kind) { case "rp": }';
  expect(kindTestFaults("web/frame/moment.ts", text)).toHaveLength(2);
  expect(kindTestFaults("web/indexes/kd-tree.ts", text)).toEqual([]);
});
