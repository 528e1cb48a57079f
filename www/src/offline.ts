/** Installs the service worker, which keeps the site for use without a network. */
export function keepOffline(): void {
  // Where storage or service workers are blocked, the page simply needs the network.
  register().catch(() => {});
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  // This script's hashed name tells a newer worker which release this tab is running.
  const introduce = (): void =>
    (registration.installing ?? registration.waiting)?.postMessage(import.meta.url);
  registration.addEventListener("updatefound", introduce);
  introduce();
}
