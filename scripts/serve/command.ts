import type { RequestListener } from "node:http";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import sirv from "sirv";
import { type Listening, listen } from "./listen";

// Saved progress belongs to an origin, so the port stays the same whenever it can.
const USUAL_PORT = 4173;

const USAGE = `Serves the Puffin Trees site to this computer only. It needs no internet.

  --port <number>  the port (default ${USUAL_PORT}, or any free one if that is taken)
  --no-open        do not open a browser
  --help           show this`;

export interface ServeOptions {
  port?: number;
  open: boolean;
}

/** Reads the command line, and ends the process if it is wrong or asks for help. */
export function serveOptions(): ServeOptions {
  try {
    const flag = { type: "boolean" } as const;
    const options = { port: { type: "string" }, "no-open": flag, help: flag } as const;
    const { values } = parseArgs({ options });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const port = values.port ?? (process.env.PORT || undefined);
    if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
      throw new RangeError(`The port must be a number from 0 to 65535, not "${port}".`);
    }
    return { port: port === undefined ? undefined : Number(port), open: !values["no-open"] };
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}

export async function serveSite(folder: string, options: ServeOptions): Promise<void> {
  const [site, above] = [folder, dirname(folder)].map((each) =>
    sirv(each, { dev: true, etag: true }),
  );
  // The installed package holds `puffin-trees.js` and its parts only once, in the folder above.
  const files: RequestListener = (request, response) =>
    site(request, response, () => above(request, response));
  const { origin } = await listen(files, options.port ?? USUAL_PORT).catch(
    (error: Error): Promise<Listening> => {
      if (options.port === undefined) return listen(files);
      console.error(`Cannot serve on port ${options.port}: ${error.message}`);
      process.exit(1);
    },
  );
  console.log(`Puffin Trees is at ${origin}/ (Ctrl+C stops it)`);
  // With no browser to open, the address above is enough.
  if (options.open && process.stdout.isTTY) await open(`${origin}/`).catch(() => {});
}
