import * as library from "puffin-trees";
import { defineWorker } from "../../runtime/define-worker";
import { runExample } from "./run-example";

export default defineWorker({ run: (code: string) => runExample(code, library) });
