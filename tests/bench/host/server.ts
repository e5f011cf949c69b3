import { readFile } from "node:fs/promises";
import { listen } from "../../../scripts/serve/listen";
import { realSets } from "../real-sets";
import { dataSet, groundTruth, hnswlibGraph } from "./data";
import { hnswlibModule, nanoflannModule } from "./peers";

/** Hands the runner its code, peers and data on loopback, whether it is in Node or in Chromium. */
export function serve(bundle: string) {
  const files = new Map<string, () => Promise<Uint8Array | string>>([
    ["/", async () => "<!doctype html><title>Benchmark</title>"],
    ["/runner.js", () => readFile(bundle)],
    ["/nanoflann.wasm", nanoflannModule],
    ["/hnswlib.wasm", hnswlibModule],
  ]);
  for (const name of Object.keys(realSets) as (keyof typeof realSets)[]) {
    files.set(`/data/${name}`, () => dataSet(name));
    files.set(`/truth/${name}`, () => groundTruth(name));
    files.set(`/graph/${name}`, () => hnswlibGraph(name));
  }

  return listen(async ({ url = "" }, response) => {
    try {
      const read = files.get(url);
      if (!read) throw new Error(`There is no ${url}`);
      const body = await read();
      response.writeHead(200, {
        "Content-Type": url.endsWith(".js") ? "text/javascript" : "text/html",
        // An isolated page has a finer clock.
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Embedder-Policy": "require-corp",
        // Timing blocks the runner for longer than an idle connection lasts.
        Connection: "close",
      });
      response.end(body);
    } catch (error) {
      response.writeHead(500).end(String(error));
    }
  });
}
