/**
 * Gives `work` a controller that `parent` aborts, and that is aborted once the work is done.
 * `AbortSignal.any` would serve, but needs a newer browser than the rest of the page does.
 */
export async function whileNeeded<T>(
  parent: AbortSignal,
  work: (controller: AbortController) => Promise<T>,
): Promise<T> {
  parent.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  parent.addEventListener("abort", () => controller.abort(parent.reason), { signal });
  try {
    return await work(controller);
  } finally {
    controller.abort();
  }
}
