import type { Browser, Page } from "@playwright/test";
import { output } from "../../../wasm/toolchain/commands";
import { htmlPage, startServer } from "../../browser/support/server";
import type { Host } from "./host";

export const NS_PER_MS = 1e6;

export async function onPage<Value>(
  host: Host,
  body: string,
  measure: (page: Page) => Promise<Value>,
) {
  const server = await startServer(await host.dist());
  const page = await (await host.browser()).newPage({ viewport: { width: 1200, height: 900 } });
  try {
    await page.goto(
      server.add("bench.html", htmlPage(body, '<script src="puffin-trees.js"></script>')),
    );
    return await measure(page);
  } finally {
    await page.close();
    server.close();
  }
}

/** Milliseconds from adding an explorer to the frame that shows it: the module, the data and the tree. */
export function show(page: Page, scene: object): Promise<number> {
  return page.evaluate(async (scene) => {
    const start = performance.now();
    const explorer = document.createElement("puffin-explorer");
    explorer.scene = { index: "kd", k: 5, ...scene };
    document.body.append(explorer);
    await explorer.ready;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    if (explorer.neighbors.length === 0) throw new Error("The query has no answer.");
    return performance.now() - start;
  }, scene);
}

/** The resident bytes of Chromium's largest renderer, which holds a page and its workers. */
export async function rendererBytes(browser: Browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kilobytes = await output("ps", ["-o", "rss=", "-p", ids.join()]);
  return 1024 * Math.max(...kilobytes.split("\n").map(Number));
}
