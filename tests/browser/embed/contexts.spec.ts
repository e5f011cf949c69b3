import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../../../scripts/build/output";
import { expect, htmlPage, STRICT_POLICY, startServer, test } from "../support";
import { answerOf, expectPenguins, PENGUINS } from "./figures";

const FIGURES = `${PENGUINS}
  <puffin-experiment name="size"></puffin-experiment>
  <puffin-exercise name="prune-or-visit"></puffin-exercise>`;
const LARGE = { data: { shape: "even", count: 400_000 }, k: 7 };

const post = (script) => htmlPage(FIGURES, `<script src="${script}"></script>`);

/** Each opens the post, and returns where to look for its figures. */
const contexts = {
  async "from file://"({ page }) {
    const file = test.info().outputPath("post.html");
    writeFileSync(file, post(pathToFileURL(join(dist, "puffin-trees.js"))));
    await page.goto(pathToFileURL(file).href);
    return page;
  },
  async "from another origin"({ page, server, blog }) {
    await page.goto(blog.add("post.html", post(server.url("puffin-trees.js"))));
    return page;
  },
  async "in a sandboxed frame"({ page, server }) {
    server.add("post.html", post("puffin-trees.js"));
    const frame =
      '<iframe sandbox="allow-scripts" src="post.html" width="1000" height="800"></iframe>';
    await page.goto(server.add("host.html", htmlPage(frame)));
    return page.frameLocator("iframe");
  },
  async "under a strict policy"({ page, server }) {
    const headers = { "content-security-policy": STRICT_POLICY };
    await page.goto(server.add("post.html", post("puffin-trees.js"), headers));
    return page;
  },
};

for (const [name, open] of Object.entries(contexts)) {
  test(`the elements, their parts and a worker run ${name}`, async ({ page, server }) => {
    const blog = await startServer(test.info().outputPath());
    try {
      const place = await open({ page, server, blog });
      const explorer = place.locator("puffin-explorer");
      await expectPenguins(explorer);

      await explorer.evaluate((element) => Object.assign(element, { scene: { data: "houses" } }));
      expect(await answerOf(explorer)).toHaveLength(5);

      await explorer.evaluate((element, scene) => Object.assign(element, { scene }), LARGE);
      expect(await answerOf(explorer)).toHaveLength(7);
      await expect.poll(() => page.workers().length).toBeGreaterThan(0);

      for (const tag of ["puffin-experiment", "puffin-exercise"]) {
        await place.locator(tag).evaluate((element) => {
          element.scrollIntoView();
          return element.ready;
        });
        await expect(place.locator(`${tag} svg text`).first()).toBeVisible();
      }
      await expect(place.locator(".message.error")).toHaveCount(0);
    } finally {
      blog.close();
    }
  });
}

test("the script alone is enough for the puffins, the penguins and the generators", async ({
  page,
  mount,
}) => {
  await page.route(/puffin-trees\..+\.js/, (route) => route.abort());
  await mount(
    `${PENGUINS}<puffin-explorer></puffin-explorer><puffin-explorer data="spiral"></puffin-explorer>`,
  );
  const explorers = page.locator("puffin-explorer");
  await expectPenguins(explorers.first());
  expect(await answerOf(explorers.nth(1))).toHaveLength(3);
  expect(await answerOf(explorers.nth(2))).toHaveLength(3);

  await explorers.last().evaluate((element) => element.setAttribute("data", "houses"));
  await expect(explorers.last().getByRole("alert")).toContainText("same folder as puffin-trees.js");
});

test("with no worker, the data's size is capped, and it says so", async ({ page, mount }) => {
  await page.addInitScript(() => delete window.Worker);
  await mount(`<puffin-explorer scene='${JSON.stringify(LARGE)}'></puffin-explorer>`);
  await expect(page.locator("puffin-explorer").getByText(/worker/)).toBeVisible();
});

test.describe("each element says so in place when WebAssembly", () => {
  const eager = FIGURES.replaceAll("></", ' loading="eager"></');
  const expectAll = (page, text) =>
    expect(page.getByRole("alert").filter({ hasText: text })).toHaveCount(3);

  test("is missing", async ({ page, mount }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await mount(eager);
    await expectAll(page, "missing or switched off");
  });

  test("is too old", async ({ page, mount }) => {
    await page.addInitScript(() => {
      const refuse = () => Promise.reject(new WebAssembly.CompileError("invalid opcode 0xfd"));
      Object.assign(WebAssembly, { compile: refuse, instantiate: refuse });
    });
    await mount(eager);
    await expectAll(page, "too old");
  });

  test("is blocked", async ({ page, server, pageErrors }) => {
    const body = htmlPage(eager, '<script src="puffin-trees.js"></script>');
    await page.goto(
      server.add("post.html", body, { "content-security-policy": "default-src 'self'" }),
    );
    await expectAll(page, "'wasm-unsafe-eval'");
    expect(pageErrors.splice(0).filter((error) => !/Content Security Policy/i.test(error))).toEqual(
      [],
    );
  });
});

test("the site works under a sub-path and asks no other host for anything", async ({
  page,
  server,
}) => {
  const strays = [];
  page.on("request", (request) => {
    if (![server.site(), "blob:", "data:"].some((start) => request.url().startsWith(start))) {
      strays.push(request.url());
    }
  });
  page.on("response", (response) => response.status() >= 400 && strays.push(response.url()));
  for (const path of ["", "lesson-1.html", "embed.html", "sample-post.html", "puffin-trees.html"]) {
    await page.goto(server.site(path));
    await answerOf(page.locator("puffin-explorer").first());
  }
  expect(strays).toEqual([]);
});
