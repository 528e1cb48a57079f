import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { DIST } from "./paths.js";

const LOOPBACK = "127.0.0.1";

/** @typedef {{ url: string, close(): Promise<void> }} Site */

/**
 * Serves a built site on loopback as a static host would.
 * @param {{ folder?: string, port?: number, path?: string }} [options] port 0 is any free one
 * @returns {Promise<Site>}
 */
export async function serve({ folder = DIST, port = 0, path = "/" } = {}) {
  const prefix = encodeURI(`/${path}/`.replace(/\/+/g, "/"));
  // `dev` looks at the folder for each request, so that a new build is served at once.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const { url = "" } = request;
    if (url.startsWith(prefix)) {
      request.url = url.slice(prefix.length - 1);
      files(request, response);
    } else if (`${url.split("?")[0]}/` === prefix) {
      // The page's links are relative, and need the slash.
      response.writeHead(302, { location: prefix }).end();
    } else {
      response.writeHead(404).end();
    }
  }).listen(port, LOOPBACK);
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${LOOPBACK}:${address.port}${prefix}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
