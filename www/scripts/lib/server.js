import { once } from "node:events";
import compression from "compression";
import express from "express";
import { DIST } from "./paths.js";

const LOOPBACK = "127.0.0.1";

/**
 * Most static hosts have no Brotli, and download sizes measured here should hold there.
 * @type {import("express").RequestHandler}
 */
const gzipOnly = (request, _response, next) => {
  request.headers["accept-encoding"] = request.acceptsEncodings("gzip") || "identity";
  next();
};

/** @typedef {{ url: string, close(): Promise<void> }} Site */

/**
 * Serves a built site on loopback as a static host would, with gzip for text and wasm.
 * @param {{ folder?: string, port?: number, path?: string }} [options] port 0 is any free one
 * @returns {Promise<Site>}
 */
export async function serve({ folder = DIST, port = 0, path = "/" } = {}) {
  const prefix = `/${path}/`.replace(/\/+/g, "/");
  const server = express()
    .use(gzipOnly)
    .use(compression())
    .use(prefix, express.static(folder))
    .listen(port, LOOPBACK);
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${LOOPBACK}:${address.port}${prefix}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
