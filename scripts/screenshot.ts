import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { htmlPage, startServer } from "../tests/browser/support/server";
import { runScript, SetupError } from "../wasm/toolchain/commands";
import { findChromium } from "./chromium";

const USAGE = `npm run screenshot -- <a page of the site, or some HTML> <file.png>
  [--width 1440] [--height 900] [--dark] [--click selector]... [--wait milliseconds]`;

await runScript(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      width: { type: "string", default: "1440" },
      height: { type: "string" },
      dark: { type: "boolean" },
      click: { type: "string", multiple: true, default: [] },
      wait: { type: "string", default: "600" },
    },
  });
  const [subject, path] = positionals;
  if (!path) throw new SetupError(USAGE);

  const server = await startServer();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({
      viewport: { width: Number(values.width), height: Number(values.height ?? 900) },
      colorScheme: values.dark ? "dark" : "light",
    });
    page.on("pageerror", (error) => console.error(error));
    page.on("console", (message) => console.error(message.text()));
    const scheme = `<meta name="color-scheme" content="${values.dark ? "dark" : "light"}">`;
    const markup = htmlPage(subject, `${scheme}<script src="puffin-trees.js"></script>`);
    await page.goto(subject.includes("<") ? server.add("shot.html", markup) : server.site(subject));
    for (const figure of await page
      .locator("puffin-explorer, puffin-experiment, puffin-exercise")
      .all()) {
      if (!(await figure.isVisible())) continue;
      await figure.scrollIntoViewIfNeeded();
      await figure.evaluate((element: Element & { ready?: Promise<void> }) =>
        element.ready?.catch(String),
      );
    }
    await page.evaluate("scrollTo(0, 0)");
    for (const selector of values.click) await page.locator(selector).first().click();
    await page.waitForTimeout(Number(values.wait));
    await page.screenshot({ path, fullPage: !values.height });
  } finally {
    await browser.close();
    server.close();
  }
});
