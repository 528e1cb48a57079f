import decoderUrl from "brotli-dec-wasm/web/bg.wasm?url";
import { downloadRuntime, downloadScript } from "./download.ts";
import { DECODER, type RuntimeName, type Service } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";
import type { PrepareOptions } from "./types.ts";

/** One for each core, but each may take much memory. */
export const MOST_WORKERS = Math.min(navigator.hardwareConcurrency, 4);

/** Starts sandboxes of one kind, and keeps them warm for the next program. */
export class Pool<Api extends Service> {
  readonly #scriptUrl: string;
  readonly #runtime: RuntimeName | undefined;
  readonly #warm: Sandbox<Api>[] = [];

  constructor(scriptUrl: string, runtime?: RuntimeName) {
    this.#scriptUrl = scriptUrl;
    this.#runtime = runtime;
  }

  async take(options: PrepareOptions): Promise<Sandbox<Api>> {
    const { onProgress, signal } = options;
    signal.throwIfAborted();
    const warm = this.#warm.pop();
    if (warm) return warm;

    const script = await downloadScript(this.#scriptUrl, signal);
    const files = this.#runtime ? await downloadRuntime(this.#runtime, options) : {};
    if (this.#runtime) {
      files[DECODER] = await downloadScript(decoderUrl, signal);
      onProgress({ stage: "start" });
    }
    signal.throwIfAborted();
    const sandbox = new Sandbox<Api>(script);
    await sandbox.call((worker) => worker.start(files), signal);
    return sandbox;
  }

  /** Makes one call, in whichever sandbox is free. */
  async call<T>(ask: (worker: Api) => Promise<T>, options: PrepareOptions): Promise<T> {
    const sandbox = await this.take(options);
    try {
      return await sandbox.call(ask, options.signal);
    } finally {
      this.giveBack(sandbox);
    }
  }

  giveBack(sandbox: Sandbox<Api>): void {
    if (sandbox.isOpen) this.#warm.push(sandbox);
    if (this.#warm.length > MOST_WORKERS) this.#warm.shift()?.close();
  }

  empty(): void {
    for (const sandbox of this.#warm.splice(0)) sandbox.close();
  }
}
