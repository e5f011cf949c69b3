import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";

export interface Listening {
  server: Server;
  /** With no final slash. */
  origin: string;
}

/** Listens on loopback only. Port 0 lets the system choose. */
export async function listen(handler: RequestListener, port = 0): Promise<Listening> {
  const server = createServer(handler).listen(port, "127.0.0.1");
  await once(server, "listening");
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
