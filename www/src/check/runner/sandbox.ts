import type { News, Reply, Request } from "./protocol.ts";
import frameSource from "./sandbox.html?raw";

type Argument<Method> = Method extends (argument: infer A) => unknown ? A : never;
type Result<Method> = Method extends (argument: never) => infer R ? R : never;

/**
 * A worker that offers the methods of `Api`, one call at a time. It lives in a frame of its own,
 * whose opaque origin keeps it from the page's storage, and whose policy keeps it off the network.
 */
export class Sandbox<Api> {
  readonly #frame = document.createElement("iframe");
  readonly #calls = new MessageChannel();
  readonly #failures = new MessageChannel();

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
  async call<Name extends keyof Api & string>(
    method: Name,
    argument: Argument<Api[Name]>,
    signal: AbortSignal,
    onNews?: (news: News) => void,
  ): Promise<Result<Api[Name]>> {
    signal.throwIfAborted();
    const settled = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        const receive = ({ data }: MessageEvent<Reply>): void => {
          if ("news" in data) onNews?.(data.news);
          else if ("result" in data) resolve(data.result as Result<Api[Name]>);
          else reject(new Error(data.failure));
        };
        signal.addEventListener("abort", () => reject(signal.reason), { signal: settled.signal });
        this.#calls.port1.onmessage = receive;
        this.#failures.port1.onmessage = receive;
        this.#calls.port1.postMessage({ method, argument } satisfies Request);
      });
    } catch (error) {
      this.close();
      throw error;
    } finally {
      settled.abort();
    }
  }

  close(): void {
    this.#calls.port1.close();
    this.#failures.port1.close();
    this.#frame.remove();
  }
}
