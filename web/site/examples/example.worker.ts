import * as library from "puffin-trees";
import * as table from "../../data/table";
import { defineWorker } from "../../platform/runtime/define-worker";
import { createConsole, type Line } from "./console";
import { runExample } from "./run-example";

export default defineWorker({
  /** Resolves when the module has run. Its timers and promises may go on printing. */
  async run(code: string, print: (line: Line) => void): Promise<void> {
    const console = createConsole(print);
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      console.error(event.reason);
    });
    addEventListener("error", (event) => {
      event.preventDefault();
      console.error(event.error ?? event.message);
    });
    const packages = { "puffin-trees": library, "puffin-trees/table": table };
    await runExample(code, packages, console).catch(console.error);
  },
});
