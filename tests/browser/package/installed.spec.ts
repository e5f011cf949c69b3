import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { globSync } from "tinyglobby";
import * as vite from "vite";
import webpack from "webpack";
import { projectFolder } from "../../../wasm/toolchain/commands";
import { expectPenguins } from "../embed/figures";
import { expect, startServer, test } from "../support";

// One worker packs and installs once for all of these.
test.describe.configure({ mode: "default" });

const NEAREST = "[1,2]";
let scratch: string;
let app: string;
let tarball: string;

const tool = (name, args) =>
  execa(name, args, { cwd: app, preferLocal: true, localDir: projectFolder });

test.beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), "puffin-package-"));
  // A copy without scripts is packed, as `prepare` would rebuild dist/ under the other tests.
  const copy = join(scratch, "package");
  const manifest = JSON.parse(readFileSync(join(projectFolder, "package.json"), "utf8"));
  mkdirSync(copy);
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const included = manifest.files.filter((name) => !name.includes("*"));
  for (const name of [...included, "README.md", "LICENSE"]) {
    cpSync(join(projectFolder, name), join(copy, name), { recursive: true });
  }
  tarball = join(copy, (await execa("npm", ["pack", "--silent"], { cwd: copy })).stdout);

  app = join(scratch, "app");
  cpSync(new URL("app", import.meta.url), app, { recursive: true });
  writeFileSync(join(app, "package.json"), '{ "private": true, "type": "module" }');
  await execa("npm", ["install", "--offline", "--prefix", app, tarball], { cwd: app });
});

test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function expectApp(page, address) {
  await page.goto(address);
  await expect(page.locator("#page")).toHaveText(NEAREST);
  await expect(page.locator("#worker")).toHaveText(NEAREST);
  const explorer = page.locator("puffin-explorer");
  await expectPenguins(explorer);
  // This needs a part that loads on demand, and a worker of our own.
  const found = await explorer.evaluate(async (element) => {
    element.scene = { data: { shape: "even", count: 400_000 }, k: 7 };
    await element.ready;
    return element.neighbors.length;
  });
  expect(found).toBe(7);
  await expect.poll(() => page.workers().length).toBe(2);
}

async function expectServedApp(page, folder, path = "") {
  const server = await startServer(join(app, folder));
  await expectApp(page, server.url(path)).finally(server.close);
}

for (const file of ["node.mjs", "node.cjs"]) {
  test(`Node runs ${file}, and the elements touch no DOM`, async () => {
    // Playwright sets FORCE_COLOR, and Node warns if NO_COLOR is set too.
    const env = { FORCE_COLOR: undefined };
    const { stdout, stderr } = await execa("node", [file], { cwd: app, env });
    expect({ stdout, stderr }).toEqual({ stdout: `${NEAREST} x,y`, stderr: "" });
  });
}

test("the installed package is at most 15 MB", () => {
  const files = globSync("node_modules/puffin-trees/**", { cwd: app, absolute: true });
  expect(files).toContainEqual(expect.stringMatching(/dist\/puffin-trees\.js$/));
  expect(files.reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThanOrEqual(15e6);
});

test("a plain module page", ({ page }) => expectServedApp(page, "", "plain.html"));

test("Vite's dev server", async ({ page }) => {
  const options = { root: app, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } };
  const server = await (await vite.createServer(options)).listen();
  await expectApp(page, server.resolvedUrls.local[0]).finally(() => server.close());
});

test("Vite's build", async ({ page }) => {
  await vite.build({ root: app, logLevel: "error", build: { outDir: "vite" } });
  await expectServedApp(page, "vite");
});

test("webpack", async ({ page }) => {
  const stats = await new Promise((resolve, reject) => {
    const options = { context: app, entry: "./main.js", output: { path: join(app, "webpack") } };
    const quick = { mode: "production", optimization: { minimize: false }, performance: false };
    webpack({ ...options, ...quick }, (error, stats) => (error ? reject(error) : resolve(stats)));
  });
  expect(stats.toString("errors-warnings")).not.toMatch(/error|warning/i);
  cpSync(join(app, "index.html"), join(app, "webpack", "index.html"));
  await expectServedApp(page, "webpack");
});

test("publint and are-the-types-wrong are clean", async () => {
  await tool("publint", ["run", tarball, "--strict"]);
  await tool("attw", [tarball, "--no-definitely-typed"]);
});

test("the types need no other package, and catch mistakes", async () => {
  await tool("tsc", ["--strict", "--noEmit", "--module", "nodenext", "typed.ts"]);
});

test("npx puffin-trees serves the site on loopback", async ({ page }) => {
  const serving = execa(join(app, "node_modules/.bin/puffin-trees"), ["--port", "0"], {
    reject: false,
  });
  try {
    const { value: line } = await serving.iterable().next();
    const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+\//);
    await page.goto(`${address}sample-post.html`);
    await expectPenguins(page.locator("puffin-explorer").first());

    for (const file of globSync("puffin-trees.*", { cwd: join(projectFolder, "dist", "site") })) {
      expect((await page.request.head(address + file)).status(), file).toBe(200);
    }

    const taken = execa("npx", ["--offline", "puffin-trees", "--port", new URL(address).port], {
      cwd: app,
    });
    await expect(taken).rejects.toThrow("Cannot serve on port");
  } finally {
    serving.kill();
  }
});
