// npm run smoke: the sample post in Firefox and WebKit, served and from file://.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "../../scripts/build/index";
import { dist } from "../../scripts/build/output";
import { runStages } from "../../scripts/stages";
import { nearestPenguins } from "../browser/embed/figures";
import { startServer } from "../browser/support/server";
import { openFirefox, openWebKit } from "./browsers";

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

async function readPost(open) {
  const browser = await open();
  const server = await startServer();
  try {
    const file = pathToFileURL(join(dist, "site", "sample-post.html")).href;
    for (const address of [server.site("sample-post.html"), file]) {
      await browser.visit(address);
      assert.deepEqual(await browser.run(READ_POST), {
        painted: [true, true, true],
        first: nearestPenguins([45, 17], 5),
        driven: nearestPenguins([38, 18.5], 5),
        fromPart: 4,
        fromWorker: 7,
      });
    }
  } finally {
    server.close();
    await browser.close();
  }
}

await runStages({
  build: () => build(),
  firefox: () => readPost(openFirefox),
  webkit: () => readPost(openWebKit),
});
