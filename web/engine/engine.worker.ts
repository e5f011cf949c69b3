import { defineWorker } from "../runtime/define-worker";
import { Engine } from "./engine";

export default defineWorker(new Engine());
