import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findProgram, run } from "../wasm/toolchain/commands";
import { installWithApt } from "./apt";

/** `CHROMIUM`, else one on PATH, else Playwright's own if it has been downloaded. */
export function findChromium(): string | undefined {
  const downloaded = chromium.executablePath();
  return (
    process.env.CHROMIUM ??
    findProgram("chromium", "google-chrome", "google-chrome-stable", "chromium-browser") ??
    (existsSync(downloaded) ? downloaded : undefined)
  );
}

export async function ensureChromium(): Promise<void> {
  if (findChromium() || (await installWithApt(["chromium"]))) return;
  console.error("Downloading Playwright's Chromium…");
  await run("npx", ["playwright", "install", "--no-shell", "chromium"]);
}
