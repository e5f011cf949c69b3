import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { ensureChromium, findChromium } from "../../../scripts/chromium";
import { projectFolder, run } from "../../../wasm/toolchain/commands";
import type { Row } from "../row";

/** A row that runs in the benchmark's own process, and drives a browser or reads the build. */
export type HostRow = Row<Host>;

export class Host {
  #browser?: Promise<Browser>;
  #dist?: Promise<string>;

  constructor(readonly quick: boolean) {}

  browser() {
    this.#browser ??= ensureChromium().then(() =>
      chromium.launch({ executablePath: findChromium() }),
    );
    return this.#browser;
  }

  /** The `dist` folder, freshly built. */
  dist() {
    this.#dist ??= run("npm", ["run", "--silent", "build"]).then(() => join(projectFolder, "dist"));
    return this.#dist;
  }

  async close() {
    await (await this.#browser)?.close();
  }
}
