// Playwright drives only its own builds of these browsers, so the system's are driven directly.
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import puppeteer from "puppeteer-core";
import { installWithApt } from "../../scripts/apt";
import { listen } from "../../scripts/serve/listen";
import { findProgram, SetupError } from "../../wasm/toolchain/commands";

async function program(names, packages) {
  const found =
    findProgram(...names) ?? ((await installWithApt(packages)) && findProgram(...names));
  if (!found)
    throw new SetupError(`${names[0]} is not on PATH. On Debian, install ${packages.join(" ")}.`);
  return found;
}

export async function openFirefox() {
  const executablePath = await program(["firefox", "firefox-esr"], ["firefox-esr"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return {
    visit: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (source) => page.evaluate(`(${source})()`),
    hover: (at) => page.mouse.move(...at),
    drag: async (from, to = from) => {
      await page.mouse.move(...from);
      await page.mouse.down();
      if (to !== from) await page.mouse.move(...to, { steps: 2 });
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export async function openWebKit() {
  const driver = await program(["WebKitWebDriver"], ["webkit2gtk-driver"]);
  const display = await program(["xvfb-run"], ["xvfb", "xauth"]);
  const { server, origin } = await listen(() => {});
  await new Promise((closed) => server.close(closed));
  const args = ["--auto-servernum", driver, `--port=${new URL(origin).port}`];
  const group = execa(display, args, { detached: true, reject: false, stdio: "ignore" });
  const stop = () => process.kill(-group.pid);

  const send = async (method, path, body) => {
    const response = await fetch(origin + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (let tries = 0; tries < 300 && !(await send("GET", "/status").catch(() => null)); tries++) {
      await sleep(100);
    }
    const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
    const session = `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
    const move = ([x, y]) => ({ type: "pointerMove", x, y });
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const mouse = (...actions) =>
      send("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    return {
      visit: (url) => send("POST", `${session}/url`, { url }),
      reload: () => send("POST", `${session}/refresh`, {}),
      run: (source) =>
        send("POST", `${session}/execute/sync`, { script: `return (${source})()`, args: [] }),
      hover: (at) => mouse(move(at)),
      drag: (from, to = from) => mouse(move(from), down, ...(to === from ? [] : [move(to)]), up),
      screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
      close: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
