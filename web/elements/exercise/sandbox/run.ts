import * as v from "valibot";
import type { CodingTask } from "../model/task";
import { type Output, outputSchema } from "../records/schema";
import frameScript from "./frame.js?raw";
import workerScript from "./worker.js?raw";

export const TIME_LIMIT_MS = 3000;
/** How long a loaded frame may stay silent before we conclude that its script was refused. */
const SILENCE_MS = 4000;

export interface Run {
  ending: "finished" | "timeout" | "blocked" | "error";
  /** For the cases that were answered, in order, with what each one logged. */
  outputs: Output[];
  logs: string[][];
  /** Why the code could not start. */
  error?: string;
}

// The worker inherits this policy, which leaves the learner's code no way to make a request.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' blob:; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}\x3c/script>`;

const messageSchema = v.variant("type", [
  v.object({ type: v.picklist(["ready", "started", "blocked"]) }),
  v.object({ type: v.literal("output"), output: outputSchema, logs: v.array(v.string()) }),
  v.object({ type: v.literal("error"), message: v.string(), line: v.number() }),
]);

/** The worker's whole script, and how many of its lines come before the learner's. */
export function workerSource(functionName: string, code: string): { script: string; head: number } {
  const head = workerScript.split("\n").length + 1;
  const found = `() => typeof ${functionName} === "function" && ${functionName}`;
  const start = `startChecking(${found}, "${functionName}", ${head});`;
  return { script: [workerScript, start, code].join("\n"), head };
}

/** Runs a learner's code in a new worker, inside a new sandboxed frame, and discards both. */
export function runCode(task: CodingTask, code: string, signal: AbortSignal): Promise<Run> {
  const { script, head } = workerSource(task.functionName, code);
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.style.setProperty("display", "none", "important");
  frame.srcdoc = FRAME;
  const { port1: port, port2: framesPort } = new MessageChannel();
  const outputs: Output[] = [];
  const logs: string[][] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  return new Promise((resolve) => {
    const end = (ending: Run["ending"], error?: string): void => {
      clearTimeout(timer);
      port.postMessage("stop");
      port.close();
      frame.remove();
      resolve({ ending, outputs, logs, error });
    };
    const endAfter = (delay: number, ending: Run["ending"]): void => {
      clearTimeout(timer);
      timer = setTimeout(() => end(ending), delay);
    };
    port.onmessage = ({ data }) => {
      if (!v.is(messageSchema, data)) return;
      if (data.type === "ready") endAfter(5 * SILENCE_MS, "blocked");
      else if (data.type === "started") endAfter(TIME_LIMIT_MS, "timeout");
      else if (data.type === "blocked") end("blocked");
      else if (data.type === "error") {
        const where = data.line > head ? ` (line ${data.line - head})` : "";
        end("error", `${data.message.replace(/^Uncaught /, "").slice(0, 300)}${where}`);
      } else if (data.type === "output") {
        logs.push(data.logs);
        if (outputs.push(data.output) === task.cases.length) end("finished");
      }
    };
    const begin = (): void => {
      const cases = task.cases.map(({ args }) => args);
      frame.contentWindow?.postMessage({ script, cases }, "*", [framesPort]);
      endAfter(SILENCE_MS, "blocked");
    };
    frame.addEventListener("load", begin, { once: true });
    signal.addEventListener("abort", () => end("timeout"), { once: true });
    endAfter(5 * SILENCE_MS, "blocked");
    document.body.append(frame);
  });
}
