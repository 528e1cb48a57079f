// Keeps the site for use without a network. Built by www/scripts/plugins/offline.js.
//
// Opening the page asks the network first, so a new release shows at once. Its worker waits, and
// the old files stay, for as long as an open tab may still need them. No tab is ever reloaded.

import { cacheNames, clientsClaim, type WorkboxPlugin } from "workbox-core";
import {
  getCacheKeyForURL,
  type PrecacheEntry,
  PrecacheFallbackPlugin,
  precacheAndRoute,
} from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkOnly } from "workbox-strategies";

/** The build puts this ahead of the script. Its paths are below the scope; runtimes have sizes. */
declare const RELEASE: { site: PrecacheEntry[]; runtimes: Record<string, number> };

/** What is used of the worker's globals: TypeScript's own types for them clash with the DOM's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "activate" | "message",
    listener: (event: { data: string; waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

const NETWORK_PATIENCE_SECONDS = 3;
const { scope } = self.registration;
const runtimeSizes = new Map(
  Object.entries(RELEASE.runtimes).map(([path, size]) => [scope + path, size]),
);

/** Some hosts answer a missing file with their index page, which must not be kept for good. */
const realFilesOnly: WorkboxPlugin = {
  cacheWillUpdate: async ({ response }) =>
    response.status === 200 && !response.headers.get("content-type")?.includes("text/html")
      ? response
      : null,
};

/** A download can be cut short with no error. Such a file is neither kept nor served. */
async function ifWhole({ url }: Request, response?: Response): Promise<Response | null> {
  const size = await response
    ?.clone()
    .blob()
    .then(
      ({ size }) => size,
      () => -1,
    );
  return response && size === runtimeSizes.get(url) ? response : null;
}

const wholeRuntimesOnly: WorkboxPlugin = {
  cacheWillUpdate: ({ request, response }) => ifWhole(request, response),
  cachedResponseWillBeUsed: ({ request, cachedResponse }) => ifWhole(request, cachedResponse),
};

registerRoute(
  ({ url }) => [scope, `${scope}index.html`].includes(url.origin + url.pathname),
  new NetworkOnly({
    networkTimeoutSeconds: NETWORK_PATIENCE_SECONDS,
    plugins: [new PrecacheFallbackPlugin({ fallbackURL: "index.html" })],
  }),
);
precacheAndRoute(RELEASE.site);
// A tab of a newer release finds its files where that release's waiting worker has put them.
cacheOnceUsed("assets/", cacheNames.precache, realFilesOnly);
cacheOnceUsed("runtimes/", cacheNames.runtime, wholeRuntimesOnly);

clientsClaim();
self.addEventListener("activate", (event) => event.waitUntil(dropOutdatedRuntimes()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfSafe(event.data)));

function cacheOnceUsed(folder: string, cacheName: string, check: WorkboxPlugin): void {
  registerRoute(
    ({ url }) => url.href.startsWith(scope + folder),
    // Past the browser's own cache, which may hold the bad copy too.
    new CacheFirst({ cacheName, plugins: [check], fetchOptions: { cache: "reload" } }),
  );
}

async function dropOutdatedRuntimes(): Promise<void> {
  const cache = await caches.open(cacheNames.runtime);
  const outdated = (await cache.keys()).filter((request) => !runtimeSizes.has(request.url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
}

/** Taking over drops the old files, which is safe once the only tab runs this very release. */
async function takeOverIfSafe(tabScript: string): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter((tab) => tab.url.startsWith(scope));
  if (ours.length === 1 && getCacheKeyForURL(tabScript)) await self.skipWaiting();
}
