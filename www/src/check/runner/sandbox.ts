import { wrap } from "comlink";
import type { News } from "./protocol.ts";
import frameSource from "./sandbox.html?raw";
import { whileNeeded } from "./signals.ts";

/**
 * A worker that offers the methods of `Api`, one call at a time. It lives in a frame of its own,
 * whose opaque origin keeps it from the page's storage, and whose policy keeps it off the network.
 */
export class Sandbox<Api> {
  readonly #frame = document.createElement("iframe");
  readonly #calls = new MessageChannel();
  readonly #failures = new MessageChannel();
  readonly #worker = wrap(this.#calls.port1) as Api;

  constructor(script: Blob) {
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.style.display = "none";
    frame.srcdoc = frameSource;
    const ports = [this.#calls.port2, this.#failures.port2];
    const handOver = (): void => frame.contentWindow?.postMessage(script, "*", ports);
    frame.addEventListener("load", handOver, { once: true });
    document.body.append(frame);
  }

  get isOpen(): boolean {
    return this.#frame.isConnected;
  }

  /** A call that fails or is aborted closes the sandbox: nothing else stops a busy worker. */
  async call<T>(
    ask: (worker: Api) => Promise<T>,
    signal: AbortSignal,
    onNews?: (news: News) => void,
  ): Promise<T> {
    signal.throwIfAborted();
    this.#calls.port1.onmessage = ({ data }) => data.news && onNews?.(data.news);
    try {
      return await whileNeeded(signal, (call) =>
        Promise.race([ask(this.#worker), this.#failure(call.signal)]),
      );
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Rejects when the signal aborts or the worker dies, of which comlink knows nothing. */
  #failure(signal: AbortSignal): Promise<never> {
    return new Promise((_, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      this.#failures.port1.onmessage = ({ data }) => reject(new Error(data));
    });
  }

  close(): void {
    this.#calls.port1.close();
    this.#failures.port1.close();
    this.#frame.remove();
  }
}
