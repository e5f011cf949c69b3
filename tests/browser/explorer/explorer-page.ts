import type { Page } from "@playwright/test";
import { expect } from "../support";

/** An explorer, as a reader sees and handles it. */
export class Explorer {
  readonly root;

  constructor(readonly page: Page) {
    this.root = page.locator("puffin-explorer").first();
  }

  static async open(page: Page, mount, attributes = "", options?) {
    await mount(`<puffin-explorer ${attributes}></puffin-explorer>`, options);
    const explorer = new Explorer(page);
    await explorer.read("ready");
    return explorer;
  }

  /** On a page that can scroll, with the session through which a test puts fingers on it. */
  static async openForTouch(page: Page, mount) {
    await mount('<puffin-explorer></puffin-explorer><div style="height:3000px"></div>');
    const explorer = new Explorer(page);
    await explorer.read("ready");
    return { explorer, client: await page.context().newCDPSession(page) };
  }

  /** A property, once the scene is drawn. */
  read(name: string) {
    return this.root.evaluate((element, name) => element.ready.then(() => element[name]), name);
  }

  set(attributes: Record<string, string | null>) {
    return this.root.evaluate((element, attributes) => {
      for (const [name, text] of Object.entries(attributes)) {
        if (text === null) element.removeAttribute(name);
        else element.setAttribute(name, text);
      }
      return element.ready.catch(() => {});
    }, attributes);
  }

  find(selector: string) {
    return this.root.locator(selector);
  }

  press(name: string) {
    return this.root.getByRole("button", { name, exact: true }).click();
  }

  field(name: string) {
    return this.root.getByLabel(name, { exact: true });
  }

  /** Where a place in the data is on the screen, read off the axes' own ticks. */
  spot(x: number, y: number): Promise<[number, number]> {
    return this.find(".space .axes")
      .first()
      .evaluate(
        (axes, place) =>
          [".across", ".down"].map((axis, at) => {
            const [first, second] = [...axes.querySelectorAll(`${axis} .tick`)].map((tick) => {
              const box = tick.querySelector("line").getBoundingClientRect();
              return {
                value: Number(tick.textContent.replace("−", "-").replace(",", "")),
                pixel: at ? box.y - 0.5 : box.x - 0.5,
              };
            });
            return (
              first.pixel +
              ((place[at] - first.value) / (second.value - first.value)) *
                (second.pixel - first.pixel)
            );
          }),
        [x, y],
      );
  }

  async click(x: number, y: number) {
    await this.find(".space").first().scrollIntoViewIfNeeded();
    await this.page.mouse.click(...(await this.spot(x, y)));
  }

  async drag(from: number[], to: number[]) {
    const [start, end] = [await this.spot(...from), await this.spot(...to)];
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 3 });
    await this.page.mouse.up();
  }

  rows(selector: string): Promise<number[]> {
    return this.find(selector).evaluateAll((all) =>
      all.map(({ dataset }) => Number(dataset.row ?? dataset.key)),
    );
  }

  async expectQueryNear([x, y]: number[], slack = 0.08) {
    const { query } = await this.read("answer");
    expect(Math.hypot(query[0] - x, query[1] - y)).toBeLessThan(slack);
  }

  /** How many of a canvas layer's pixels are painted. */
  painted(layer: string): Promise<number> {
    return this.find(`canvas.${layer}`)
      .first()
      .evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return canvas.hidden ? 0 : data.filter((alpha, at) => at % 4 === 3 && alpha > 0).length;
      });
  }
}

export const sorted = (rows: number[]) => rows.toSorted((a, b) => a - b);
export const ids = (neighbors) => neighbors.map(({ id }) => id);
