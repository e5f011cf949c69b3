import { isCancellation, messageOf, startWorker } from "../../runtime";
import script from "./example.worker";

const TIME_LIMIT_SECONDS = 10;

async function outputOf(code: string): Promise<string> {
  const worker = await startWorker(script);
  if (!worker) throw new Error("This browser allows no worker to run the example in.");
  const timer = setTimeout(() => worker.terminate(), TIME_LIMIT_SECONDS * 1000);
  try {
    return (await worker.run((api) => api.run(code))).join("\n") || "Done. Nothing was logged.";
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
}

function makeRunnable(code: HTMLElement): void {
  const button = Object.assign(document.createElement("button"), { textContent: "Run" });
  const output = Object.assign(document.createElement("output"), {
    textContent: "You can edit this example.",
  });
  button.addEventListener("click", async () => {
    output.textContent = "Running…";
    output.textContent = await outputOf(code.textContent).catch((error) =>
      isCancellation(error) ? `Stopped after ${TIME_LIMIT_SECONDS} seconds.` : messageOf(error),
    );
  });
  const runner = Object.assign(document.createElement("div"), { className: "runner" });
  runner.append(button, output);
  code.closest(".code")?.append(runner);
  Object.assign(code, { role: "textbox", ariaLabel: "Example code", ariaMultiLine: "true" });
  code.spellcheck = false;
  code.setAttribute("contenteditable", "plaintext-only");
}

for (const code of document.querySelectorAll<HTMLElement>("code.language-js")) {
  const imports = code.textContent.match(/^import .*/gm) ?? [];
  if (imports.length > 0 && imports.every((line) => line.includes('"puffin-trees"'))) {
    makeRunnable(code);
  }
}
