import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { realSets } from "../real-sets";
import { dataSet, groundTruth } from "./data";
import { nanoflannModule } from "./peers";

/** Hands the runner its code, peers and data on loopback, whether it is in Node or in Chromium. */
export async function serve(bundle: string) {
  const files = new Map<string, () => Promise<Uint8Array | string>>([
    ["/", async () => "<!doctype html><title>Benchmark</title>"],
    ["/runner.js", () => readFile(bundle)],
    ["/nanoflann.wasm", nanoflannModule],
  ]);
  for (const name of Object.keys(realSets) as (keyof typeof realSets)[]) {
    files.set(`/data/${name}`, () => dataSet(name));
    files.set(`/truth/${name}`, () => groundTruth(name));
  }

  const server = createServer(async ({ url = "" }, response) => {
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
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { origin: `http://127.0.0.1:${port}`, close: () => server.close() };
}
