import { proxy } from "comlink";
import { isCancellation, messageOf, startWorker } from "../../platform/runtime";
import type { Line } from "./console";
import script from "./example.worker";
import { isRunnable } from "./runnable";

const TIME_LIMIT_SECONDS = 10;

/** Runs the code until its time is up or `signal` aborts, and shows its lines as they come. */
async function run(code: string, output: HTMLElement, signal: AbortSignal): Promise<void> {
  let hasPrinted = false;
  const print = ({ level, text }: Line): void => {
    if (signal.aborted) return;
    if (!hasPrinted) output.replaceChildren();
    hasPrinted = true;
    const line = output.appendChild(document.createElement("span"));
    line.dataset.level = level;
    line.textContent = `${text}\n`;
  };
  output.textContent = "Running…";
  try {
    const worker = await startWorker(script);
    if (!worker) throw new Error("This browser allows no worker to run the example in.");
    if (signal.aborted) return worker.terminate();
    signal.addEventListener("abort", worker.terminate);
    setTimeout(worker.terminate, TIME_LIMIT_SECONDS * 1000);
    await worker.run((api) => api.run(code, proxy(print)));
    if (!hasPrinted) output.textContent = "Nothing was logged.";
  } catch (error) {
    const stopped = `Stopped after ${TIME_LIMIT_SECONDS} seconds.`;
    print({ level: "error", text: isCancellation(error) ? stopped : messageOf(error) });
  }
}

function makeRunnable(code: HTMLElement): void {
  code.setAttribute("contenteditable", "plaintext-only");
  const button = Object.assign(document.createElement("button"), { textContent: "Run" });
  const output = Object.assign(document.createElement("output"), { tabIndex: 0 });
  // Firefox before 136 cannot edit plain text in place.
  if (code.isContentEditable) {
    Object.assign(code, { role: "textbox", ariaLabel: "Example code", ariaMultiLine: "true" });
    code.spellcheck = false;
    code.addEventListener("input", () => code.classList.add("edited"));
    output.textContent = "You can edit this example.";
  }
  let running: AbortController | undefined;
  button.addEventListener("click", () => {
    running?.abort();
    running = new AbortController();
    // biome-ignore lint/performance/useDomNodeTextContent: a new line may have been typed as a <br>, which `textContent` would skip.
    run(code.innerText, output, running.signal);
  });
  const runner = Object.assign(document.createElement("div"), { className: "runner" });
  runner.append(button, output);
  code.closest(".code")?.append(runner);
}

for (const code of document.querySelectorAll<HTMLElement>("code.language-js")) {
  if (isRunnable(code.textContent)) makeRunnable(code);
}
