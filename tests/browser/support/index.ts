import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { htmlPage, type Server, STRICT_POLICY, startServer } from "./server";

export { expect, htmlPage, STRICT_POLICY, startServer };

interface Fixtures {
  server: Server;
  /** Uncaught errors and `console.error`s. A test fails if any is left: `splice(0)` expected ones. */
  pageErrors: string[];
  /** Opens a page with the script and this HTML, under the strict policy if asked. */
  mount(html: string, options?: { strict?: boolean }): Promise<void>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    server.close();
  },
  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (event) => errors.push(event.error().stack || event.error().message));
      context.on("console", (message) => {
        // Whether a failed request matters is for the page to say.
        const failedRequest = message.text().startsWith("Failed to load resource");
        if (message.type() === "error" && !failedRequest) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  mount: async ({ page, server }, use) => {
    await use(async (html, { strict } = {}) => {
      const headers = strict ? { "content-security-policy": STRICT_POLICY } : {};
      const body = htmlPage(html, '<script src="puffin-trees.js"></script>');
      await page.goto(server.add("mounted.html", body, headers));
    });
  },
});

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => ({ id, nodes: nodes.map((node) => node.html) }));
  expect(serious).toEqual([]);
}
