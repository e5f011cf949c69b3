import { expect, htmlPage, STRICT_POLICY, test } from "../support";
import { expectPenguins } from "./figures";

const PENGUINS = "data=penguins&k=4&query=40,18";

test("a sandboxed frame says the height that it would like, and scrolls at a smaller one", async ({
  page,
  server,
}) => {
  const listen = `<script>addEventListener("message", ({ data }) => {
    if (data.type === "puffin-trees-height") window.wanted = data.height;
  })</script>`;
  const frame = `<iframe sandbox="allow-scripts" width="700" height="300" style="border: 0"
    src="puffin-trees.html?${PENGUINS}#?secret=abc"></iframe>`;
  await page.goto(server.add("host.html", htmlPage(frame, listen)));
  const inside = page.frameLocator("iframe");
  await expectPenguins(inside.locator("puffin-explorer"), [40, 18], 4);

  const last = inside.getByRole("button").last();
  await last.scrollIntoViewIfNeeded();
  await expect(last).toBeInViewport();

  const overflow = async () => {
    await page
      .locator("iframe")
      .evaluate((iframe) => Object.assign(iframe, { height: window.wanted }));
    return inside.locator("html").evaluate((html) => Math.abs(innerHeight - html.offsetHeight));
  };
  await expect.poll(overflow).toBeLessThanOrEqual(1);
});

test("it reads the hash too, sets no foreign attribute, and runs under a strict policy", async ({
  page,
  server,
}) => {
  const body = await (await fetch(server.url("puffin-trees.html"))).text();
  const address = server.add("strict.html", body, { "content-security-policy": STRICT_POLICY });
  await page.goto(`${address}?onclick=alert(1)&style=color:red#${PENGUINS}#?secret=abc`);
  const explorer = page.locator("puffin-explorer");
  await expectPenguins(explorer, [40, 18], 4);
  const names = await explorer.evaluate((element) => element.getAttributeNames());
  expect(names.sort()).toEqual(["data", "k", "loading", "query"]);
});

for (const [kind, name] of [
  ["exercise", "prune-or-visit"],
  ["experiment", "size"],
]) {
  test(`it shows an ${kind}`, async ({ page, server }) => {
    await page.goto(server.url(`puffin-trees.html?${kind}=${name}&seed=7`));
    const figure = page.locator(`puffin-${kind}[name="${name}"][seed="7"]`);
    await expect(figure.locator("svg text").first()).toBeVisible();
  });
}
