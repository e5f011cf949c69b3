import { init } from "puffin-trees";

/** `init()`, failing with words for a reader. Every element on a page shares the one module. */
export async function startLibrary(): Promise<void> {
  try {
    await init();
  } catch (cause) {
    throw new Error(explain(cause), { cause });
  }
}

function explain(cause: unknown): string {
  if (typeof WebAssembly === "undefined") {
    return "This figure needs WebAssembly, which is missing or switched off in this browser.";
  }
  if (isBlockedByPolicy()) {
    return "This figure needs WebAssembly, which this page's content security policy blocks. The site's owner can allow it by adding 'wasm-unsafe-eval' to script-src.";
  }
  const detail = cause instanceof Error ? cause.message : cause;
  return `This figure could not start its WebAssembly, so the browser may be too old. It needs Chrome 123, Firefox 120, Safari 17.5 or later. (${detail})`;
}

/** Browsers word a refusal differently, but only a policy refuses the empty module. */
function isBlockedByPolicy(): boolean {
  try {
    new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
    return false;
  } catch {
    return true;
  }
}
