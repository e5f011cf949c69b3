import { defineWorker } from "../platform/runtime/define-worker";
import { Engine } from "./engine";

export default defineWorker(new Engine());
