/** A file that did not arrive whole: the one failure for which the connection may be to blame. */
export class DownloadError extends Error {
  override name = "DownloadError";
}

/** By name, since an error that comes from a worker has lost its class. */
export function isDownloadError(error: unknown): boolean {
  return error instanceof Error && error.name === "DownloadError";
}

/** Runs a download, and marks its failure as one. */
export async function downloading<T>(download: () => Promise<T>): Promise<T> {
  try {
    return await download();
  } catch (cause) {
    const isAborted = cause instanceof DOMException && cause.name === "AbortError";
    throw isAborted ? cause : new DownloadError(String(cause), { cause });
  }
}

export async function fetchOk(url: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}
