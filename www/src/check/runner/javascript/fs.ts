import type { Job } from "../worker/job.ts";
import type { EventLoop } from "./event-loop.ts";
import { Input } from "./input.ts";

type File = string | number;
type Options = Parameters<Input["takeAll"]>[0];
type Data = string | Uint8Array;
type ReadCallback = (error: null, contents: Data) => void;

/** Node's `fs`, as far as solutions use it. */
export function createFs(job: Job, loop: EventLoop, stdin: Input) {
  const open = (file: File): Input =>
    file === 0 ? stdin : new Input(job.read(String(file)), loop);
  const write = (file: File, data: Data, append: boolean): number => {
    const stream = file === 1 ? job.stdout : file === 2 ? job.stderr : undefined;
    (stream ?? job.write(String(file), { append }))(data);
    return data.length;
  };
  const readFileSync = (file: File, options?: Options): Data => open(file).takeAll(options);

  return {
    readFileSync,
    readFile(file: File, ...rest: [ReadCallback] | [Options, ReadCallback]): void {
      const [options, callback] = rest.length === 1 ? [undefined, rest[0]] : rest;
      loop.schedule(() => callback(null, readFileSync(file, options)));
    },
    promises: { readFile: async (file: File, options?: Options) => readFileSync(file, options) },
    createReadStream: (file: File, options?: Options): Input =>
      new Input(open(file).take(), loop, options),
    readSync(_descriptor: number, target: Uint8Array, offset = 0, length?: number): number {
      const bytes = stdin.take(length ?? target.length - offset);
      target.set(bytes, offset);
      return bytes.length;
    },
    existsSync: (path: string): boolean => path === "/dev/stdin",
    writeSync: (file: File, data: Data): number => write(file, data, true),
    writeFileSync: (file: File, data: Data): number => write(file, data, false),
    appendFileSync: (file: File, data: Data): number => write(file, data, true),
  };
}
