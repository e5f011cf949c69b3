import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "d3-array";
import { randomLcg } from "d3-random";
import { compact, type Outcome } from "../row";
import { dragPoint, dragQuery, play } from "./frames";
import type { Host, HostRow } from "./host";
import { NS_PER_MS, onPage, rendererBytes, show } from "./page";

const ROUNDS = 3;

async function firstPicture(host: Host, count: number): Promise<Outcome> {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    times.push(
      await onPage(host, "", (page) => show(page, { data: { shape: "clusters", count } })),
    );
  }
  return { value: median(times) * NS_PER_MS, unit: "time", limit: 1000 * NS_PER_MS };
}

const largestScene = (host: Host) =>
  onPage(host, "", async (page): Promise<Outcome> => {
    const data = { shape: "even", count: 2e6, dimensions: 16 };
    const numbers = data.count * data.dimensions * Float64Array.BYTES_PER_ELEMENT;
    const before = await rendererBytes(await host.browser());
    await show(page, { data });
    return {
      value: ((await rendererBytes(await host.browser())) - before) / numbers,
      unit: "factor",
      limit: 4,
    };
  });

function surveyOf(megabytes: number) {
  const random = randomLcg(1);
  const lines = ["id,name,speed,strength,wingspan,mass,flies"];
  for (let bytes = 0; bytes < megabytes * 2 ** 20; bytes += lines.at(-1).length + 2) {
    const [speed, strength, wingspan] = [random(), random(), random()].map((share) =>
      (10 * share).toFixed(5),
    );
    const mass = random() < 0.01 ? "NA" : Math.round(300 + 300 * random());
    lines.push(
      [
        lines.length,
        `bird ${lines.length}`,
        speed,
        strength,
        wingspan,
        mass,
        random() < 0.5 ? "yes" : "no",
      ].join(),
    );
  }
  return { text: lines.join("\r\n"), rows: lines.length - 1 };
}

/** From picking the file to its picture, accepting the preview at once. */
async function importTable(host: Host, megabytes: number) {
  const { text, rows } = surveyOf(megabytes);
  const folder = await mkdtemp(join(tmpdir(), "puffin-bench-"));
  const file = join(folder, "survey.csv");
  await writeFile(file, text);
  return onPage(host, "<puffin-explorer></puffin-explorer>", async (page) => {
    page.setDefaultTimeout(120_000);
    await page.getByLabel("Data", { exact: true }).selectOption("import");
    await page.getByRole("dialog").waitFor();
    await page.evaluate(() => {
      window.pauses = [0];
      new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) window.pauses.push(duration);
      }).observe({ type: "longtask" });
    });
    const start = performance.now();
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByRole("button", { name: `Show ${rows.toLocaleString("en")} points` }).click();
    await page.locator("puffin-import-dialog").waitFor({ state: "detached" });
    await page.locator("puffin-explorer").evaluate((explorer) => explorer.ready);
    const value = (performance.now() - start) * NS_PER_MS;
    const pause = await page.evaluate(() => Math.max(...window.pauses));
    return {
      value,
      unit: "time",
      note: `${compact(rows)} rows; longest pause ${Math.round(pause)} ms`,
    };
  }).finally(() => rm(folder, { recursive: true }));
}

const row = (name: string, run: HostRow["run"], quick = false): HostRow => ({
  group: "explorer",
  runtimes: ["Chromium"],
  name,
  quick,
  run,
});

export const rows: HostRow[] = [
  row("first picture of 1k points", (host) => firstPicture(host, 1e3), true),
  row("first picture of 1M points", (host) => firstPicture(host, 1e6)),
  row("script a frame, dragging the query among 1M", dragQuery, true),
  row("script a frame, dragging a point among 1M", dragPoint),
  row("script a frame, playing a search among 1M", play),
  row("memory of the largest generated scene, over that of its numbers", largestScene),
  row("a 50 MB table, from file to picture", (host) => importTable(host, 50)),
];
