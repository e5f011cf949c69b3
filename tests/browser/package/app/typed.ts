import { init, KdTree } from "puffin-trees";
import type { Scene } from "puffin-trees/elements";
import bare from "puffin-trees/puffin.wasm";
import { readTable } from "puffin-trees/table";

await init(bare);
using tree = KdTree.build([[1, 2]], { leafSize: 4 });
export const distance: number = tree.query([0, 0])[0].distance;
export const file = new Blob([tree.save()]);
// @ts-expect-error: an argument too many
tree.insert([3, 4], 77);
// @ts-expect-error: no such metric
KdTree.build([[1, 2]], { metric: "taxi" });

export const notes: string[] = (await readTable(new Uint8Array())).notes;

const explorer = document.createElement("puffin-explorer");
explorer.scene = { data: "penguins", index: "ball" };
export const scene: Scene = explorer.scene;
// @ts-expect-error: no such index
explorer.change({ index: { kind: "octree" } });
