import { downloadRuntime, downloadScript } from "./download.ts";
import type { RuntimeName, Service } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";
import type { PrepareOptions } from "./types.ts";

/** Starts sandboxes of one kind, and keeps one warm for the next program. */
export class Pool<Api extends Service> {
  readonly #scriptUrl: string;
  readonly #runtime: RuntimeName | undefined;
  #warm: Sandbox<Api> | undefined;

  constructor(scriptUrl: string, runtime?: RuntimeName) {
    this.#scriptUrl = scriptUrl;
    this.#runtime = runtime;
  }

  async take(options: PrepareOptions): Promise<Sandbox<Api>> {
    const { onProgress, signal } = options;
    signal.throwIfAborted();
    const warm = this.#warm;
    this.#warm = undefined;
    if (warm) return warm;

    const script = await downloadScript(this.#scriptUrl, signal);
    const files = this.#runtime ? await downloadRuntime(this.#runtime, options) : {};
    if (this.#runtime) onProgress({ stage: "start" });
    signal.throwIfAborted();
    const sandbox = new Sandbox<Api>(script);
    await (sandbox as Sandbox<Service>).call("start", files, signal);
    return sandbox;
  }

  async borrow<T>(options: PrepareOptions, use: (sandbox: Sandbox<Api>) => Promise<T>): Promise<T> {
    const sandbox = await this.take(options);
    try {
      return await use(sandbox);
    } finally {
      this.giveBack(sandbox);
    }
  }

  giveBack(sandbox: Sandbox<Api>): void {
    if (!sandbox.isOpen) return;
    this.empty();
    this.#warm = sandbox;
  }

  empty(): void {
    this.#warm?.close();
    this.#warm = undefined;
  }
}
