import { defineWorker } from "../../platform/runtime/define-worker";
import { Opener } from "./opener";

export default defineWorker(new Opener());
