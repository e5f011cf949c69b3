import { expect } from "../support";

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits for the run to end, and for the frame that paints its last rows. */
export async function finished(page) {
  await expect(page.locator(".lab")).toHaveAttribute("data-state", "finished");
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(painted)));
}
