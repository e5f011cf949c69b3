import { readFile } from "node:fs/promises";
import { expect } from "../support";

export const explorerOf = (page) => page.locator("puffin-explorer").first();
export const button = (page, name) => page.getByRole("button", { name });

/** What the explorer shows, once it has finished drawing. */
export function shown(page) {
  return explorerOf(page).evaluate(async (explorer) => {
    await customElements.whenDefined("puffin-explorer");
    await explorer.ready;
    return { scene: explorer.scene, neighbors: explorer.neighbors };
  });
}

export async function openImport(page) {
  await page.getByLabel("Data", { exact: true }).selectOption("import");
  await expect(page.getByRole("dialog", { name: "Your own data" })).toBeVisible();
}

export async function pickFile(page, name, content) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose a file").click(),
  ]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function accept(page) {
  await button(page, /^Show [\d,]+ point/).click();
  await expect(page.locator("puffin-import-dialog")).toHaveCount(0);
}

export async function importTable(page, content) {
  await openImport(page);
  await pickFile(page, "birds.csv", content);
  await accept(page);
}

/** Presses one of the open Share dialog's buttons, and gives the file that it saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}

export function longTable(rows) {
  const line = (_, row) =>
    `bird ${row},${Math.sin(row).toFixed(6)},${Math.cos(row * 1.7).toFixed(6)}`;
  return ["name,speed,strength", ...Array.from({ length: rows }, line)].join("\n");
}

export async function addPoint(page, x = 150) {
  const count = (await shown(page)).scene.edits.length;
  const frame = page.locator(".space .axes rect");
  await frame.click({ position: { x: x - 30, y: 6 }, force: true });
  await expect.poll(async () => (await shown(page)).scene.edits.length).toBe(count + 1);
}

export async function shareLink(page) {
  await button(page, "Share").click();
  const link = await page.getByLabel("Link to this scene").inputValue();
  await button(page, "Close").click();
  return link;
}
