import { EventEmitter } from "events";
import type { Input } from "./input.ts";

type Output = { write(text: string): void };
type Streams = { input: Input; output?: Output };

class Interface extends EventEmitter {
  readonly #output: Output | undefined;
  #answer: ((line: string) => void) | undefined;
  #prompt = "> ";
  #isClosed = false;

  constructor({ input, output }: Streams) {
    super();
    this.#output = output;
    let unfinishedLine = "";
    input.on("data", (chunk) => {
      if (this.#isClosed) return;
      const lines = String(chunk).split(/\r?\n/);
      unfinishedLine = lines.pop() ?? "";
      // As in Node, closing does not hold back the rest of a chunk.
      for (const line of lines) this.#deliver(line);
    });
    input.on("end", () => {
      if (unfinishedLine && !this.#isClosed) this.#deliver(unfinishedLine);
      this.close();
    });
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  /** Serves both `readline` and `readline/promises`. */
  question(query: string, callback?: (line: string) => void): Promise<string> {
    this.#output?.write(query);
    return new Promise((resolve) => {
      this.#answer = callback ?? resolve;
    });
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.#output?.write(this.#prompt);
  }

  resume = (): this => this;
  pause = this.resume;

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    const lines: string[] = [];
    this.on("line", (line) => lines.push(line));
    const closed = new Promise((resolve) => this.once("close", resolve));
    return (async function* () {
      await closed;
      yield* lines;
    })();
  }

  #deliver(line: string): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }
}

export function createInterface(source: Streams | Input, output?: Output): Interface {
  return new Interface("input" in source ? source : { input: source, output });
}
