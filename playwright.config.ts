import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium";

// The tests run against dist/, so build first.
export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  reporter: "dot",
  // Generous, because a busy machine is no fault: tests wait for conditions, never for time.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1200, height: 900 },
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
