import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../../scripts/build/output";
import { nearestPenguins } from "../browser/embed/figures";

/** Reads the post from top to bottom, and reports what its figures answered and painted. */
const READ_POST = `async () => {
  const painted = [];
  for (const figure of document.querySelectorAll("puffin-explorer")) {
    figure.scrollIntoView();
    await figure.ready;
    painted.push([...figure.shadowRoot.querySelectorAll("canvas")].some((canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)));
  }
  const stranger = document.getElementById("stranger");
  const answer = async () => (await stranger.ready, stranger.neighbors.map(({ id }) => id));
  const first = await answer();
  document.querySelector('[data-query="38,18.5"]').click();
  const driven = await answer();
  stranger.scene = { data: "houses", k: 4 };
  const fromPart = (await answer()).length;
  stranger.scene = { data: { shape: "even", count: 400000 }, k: 7 };
  const fromWorker = (await answer()).length;
  return { painted, first, driven, fromPart, fromWorker };
}`;

/** A page's address when it is served, and on file://. */
export function addressesOf(server, page) {
  return [server.site(page), pathToFileURL(join(dist, "site", page)).href];
}

export async function readPost(browser, server) {
  for (const address of addressesOf(server, "sample-post.html")) {
    await browser.visit(address);
    assert.deepEqual(await browser.run(READ_POST), {
      painted: [true, true, true],
      first: nearestPenguins([45, 17], 5),
      driven: nearestPenguins([38, 18.5], 5),
      fromPart: 4,
      fromWorker: 7,
    });
  }
}
