import { once } from "node:events";
import compression from "compression";
import express from "express";
import { DIST } from "./paths.js";

const LOOPBACK = "127.0.0.1";

/** @typedef {{ url: string, close(): Promise<void> }} Site */

/**
 * Serves a built site on loopback as a static host would, with gzip for text and wasm.
 * @param {{ folder?: string, port?: number, path?: string }} [options] port 0 is any free one
 * @returns {Promise<Site>}
 */
export async function serve({ folder = DIST, port = 0, path = "/" } = {}) {
  const prefix = `/${path}/`.replace(/\/+/g, "/");
  const server = express()
    .use(compression())
    .use(prefix, express.static(folder))
    .listen(port, LOOPBACK);
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${LOOPBACK}:${address.port}${prefix}`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
