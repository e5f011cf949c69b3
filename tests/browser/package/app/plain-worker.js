import { nearest } from "./nearest.js";
import * as library from "./node_modules/puffin-trees/dist/esm/index.js";

postMessage(await nearest(library));
