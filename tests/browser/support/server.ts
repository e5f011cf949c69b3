import { extname } from "node:path";
import sirv from "sirv";
import { dist } from "../../../scripts/build/output";
import { listen } from "../../../scripts/serve/listen";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
};

export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export function htmlPage(body: string, head = "") {
  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>A page</title>
${head}<body><main>${body}</main></body></html>`;
}

/** Serves a folder, so that the site is under the sub-path /site/, and whatever is added to it. */
export async function startServer(folder = dist) {
  const added = new Map();
  const files = sirv(folder, { dev: true });
  const { server, origin } = await listen((request, response) => {
    const path = (request.url ?? "/").split("?")[0].slice(1);
    const file = added.get(path);
    if (path === "favicon.ico") return response.writeHead(204).end();
    if (!file) return files(request, response);
    const type = TYPES[extname(path)] ?? "text/plain";
    response.writeHead(200, { "content-type": type, ...file.headers }).end(file.body);
  });
  const url = (path = "") => `${origin}/${path}`;
  return {
    origin,
    url,
    site: (path = "") => url(`site/${path}`),
    /** Serves a string or bytes at this path, and returns its address. */
    add(path: string, body: string | Uint8Array, headers = {}) {
      added.set(path, { body, headers });
      return url(path);
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
