import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "d3-array";
import { randomLcg } from "d3-random";
import { htmlPage, startServer } from "../../browser/support/server";
import { compact, type Outcome } from "../row";
import type { Host, HostRow } from "./host";

const NS_PER_MS = 1e6;
const DRAG_FRAMES = 120;
const ROUNDS = 3;

async function onPage(host: Host, body: string, measure: (page) => Promise<Outcome>) {
  const server = await startServer(await host.dist());
  const page = await (await host.browser()).newPage({ viewport: { width: 1200, height: 900 } });
  try {
    await page.goto(
      server.add("bench.html", htmlPage(body, '<script src="puffin-trees.js"></script>')),
    );
    return await measure(page);
  } finally {
    await page.close();
    server.close();
  }
}

/** From adding the element to the frame that shows it: starting the module, the data and the tree. */
function showPoints(page, count: number): Promise<number> {
  return page.evaluate(async (count) => {
    const start = performance.now();
    const explorer = document.createElement("puffin-explorer");
    explorer.scene = { data: { shape: "clusters", count }, index: "kd", k: 5 };
    document.body.append(explorer);
    await explorer.ready;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    if (explorer.neighbors.length !== 5) throw new Error("The query has no answer.");
    return performance.now() - start;
  }, count);
}

async function firstPicture(host: Host, count: number): Promise<Outcome> {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { value } = await onPage(host, "", async (page) => ({
      value: await showPoints(page, count),
      unit: "time",
    }));
    times.push(value * NS_PER_MS);
  }
  return { value: median(times), unit: "time", limit: 1000 * NS_PER_MS };
}

/** The page's own script time, as Chromium counts it, while a real pointer drags the query in a ring. */
function dragFrame(host: Host, count: number) {
  return onPage(host, "", async (page) => {
    await showPoints(page, count);
    const explorer = page.locator("puffin-explorer");
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const busySeconds = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      const read = (name) => metrics.find((metric) => metric.name === name).value;
      return { script: read("ScriptDuration"), all: read("TaskDuration") };
    };
    await explorer.evaluate((element) => {
      element.drawn = 0;
      element.addEventListener("scenechange", () => element.drawn++);
    });

    const { x, y, width, height } = await page.locator(".pane.space").boundingBox();
    await page.locator(".handle .knob").hover({ force: true });
    await page.mouse.down();
    const before = await busySeconds();
    for (let frame = 0; frame < DRAG_FRAMES; frame++) {
      const angle = (2 * Math.PI * frame) / DRAG_FRAMES;
      await page.mouse.move(
        x + width * (0.5 + 0.3 * Math.cos(angle)),
        y + height * (0.5 + 0.3 * Math.sin(angle)),
      );
    }
    await explorer.evaluate((element) => element.ready);
    const after = await busySeconds();
    const drawn = await explorer.evaluate((element) => element.drawn);
    if (drawn < DRAG_FRAMES / 4)
      throw new Error(`Only ${drawn} of ${DRAG_FRAMES} moves were answered.`);
    const perFrame = (part) => ((after[part] - before[part]) * 1e9) / drawn;
    const note = `${(perFrame("all") / NS_PER_MS).toFixed(1)} ms with layout and paint`;
    return { value: perFrame("script"), unit: "time", limit: 8 * NS_PER_MS, note };
  });
}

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

const row = (name: string, column: string, quick: boolean, run: HostRow["run"]): HostRow => ({
  group: "explorer",
  runtimes: ["Chromium"],
  name,
  column,
  quick,
  run,
});

export const rows: HostRow[] = [
  ...[1e3, 1e5, 1e6].flatMap((count) => [
    row("first picture", `${compact(count)} points`, count === 1e5, (host) =>
      firstPicture(host, count),
    ),
    row("script for a frame of dragging", `${compact(count)} points`, count === 1e5, (host) =>
      dragFrame(host, count),
    ),
  ]),
  ...[1, 50].map((megabytes) =>
    row("table, from file to picture", `${megabytes} MB`, false, (host) =>
      importTable(host, megabytes),
    ),
  ),
];
