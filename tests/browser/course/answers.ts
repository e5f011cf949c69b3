import { bundleScript } from "../../../scripts/build/bundle";

// Playwright cannot load the `?raw` imports of web/, so the exercises are bundled first.
const script = await bundleScript("tests/web/exercises/learner.ts", {
  format: "esm",
  platform: "node",
});

export const { make } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
