// npm run smoke: what differs most between browsers, in Firefox and WebKit.
import { build } from "../../scripts/build/index";
import { runStages } from "../../scripts/stages";
import { startServer } from "../browser/support/server";
import { openFirefox, openWebKit } from "./browsers";
import { runExample, runLearnersCode } from "./code";
import { readPost } from "./post";
import { pointAtScaledChart, pointAtScaledFigure, readShiftJisPage } from "./slide";
import { importAndReload } from "./table";

const CHECKS = [
  readPost,
  readShiftJisPage,
  pointAtScaledFigure,
  pointAtScaledChart,
  importAndReload,
  runLearnersCode,
  runExample,
];

async function check(open) {
  const browser = await open();
  const server = await startServer();
  try {
    for (const each of CHECKS) {
      console.error(`  ${each.name}`);
      await each(browser, server);
    }
  } finally {
    server.close();
    await browser.close();
  }
}

await runStages({
  build: () => build(),
  firefox: () => check(openFirefox),
  webkit: () => check(openWebKit),
});
