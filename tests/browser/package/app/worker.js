import { init, KdTree } from "puffin-trees";
import { nearest } from "./nearest.js";

nearest({ init, KdTree }).then((answer) => postMessage(answer));
