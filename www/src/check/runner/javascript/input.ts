import { Buffer } from "buffer";
import { EventEmitter } from "events";
import type { EventLoop } from "./event-loop.ts";

type Encoding = BufferEncoding | { encoding?: BufferEncoding | null } | null | undefined;

/** Standard input or a file, as a descriptor and as a stream that delivers it in one chunk. */
export class Input extends EventEmitter {
  readonly fd = 0;
  #unread: Buffer;
  #encoding: Encoding;

  constructor(contents: Uint8Array, loop: EventLoop, encoding?: Encoding) {
    super();
    this.#unread = Buffer.from(contents);
    this.#encoding = encoding;
    let isFlowing = false;
    this.on("newListener", (event) => {
      if (isFlowing || !["data", "readable", "end"].includes(event)) return;
      isFlowing = true;
      loop.schedule(() => this.#deliver());
      loop.schedule(() => {
        this.emit("end");
        this.emit("close");
      });
    });
  }

  take(length = this.#unread.length): Buffer {
    const taken = this.#unread.subarray(0, length);
    this.#unread = this.#unread.subarray(length);
    return taken;
  }

  takeAll(options: Encoding): Buffer | string {
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? this.take().toString(encoding) : this.take();
  }

  read(): Buffer | string | null {
    return this.#unread.length > 0 ? this.takeAll(this.#encoding) : null;
  }

  setEncoding(encoding: BufferEncoding): this {
    this.#encoding = encoding;
    return this;
  }

  resume = (): this => this;
  pause = this.resume;
  destroy = this.resume;
  ref = this.resume;
  unref = this.resume;

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer | string> {
    const chunk = this.read();
    if (chunk !== null) yield chunk;
  }

  #deliver(): void {
    this.emit("readable");
    const chunk = this.read();
    if (chunk !== null) this.emit("data", chunk);
  }
}
