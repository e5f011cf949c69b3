import { init, KdTree } from "puffin-trees";
import "puffin-trees/elements";
import { show } from "./show.js";

show({ init, KdTree }, new Worker(new URL("./worker.js", import.meta.url), { type: "module" }));
