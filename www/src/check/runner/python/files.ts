import type { Job, Sink } from "../worker/job.ts";
import type { FileSystem, Stream } from "./emscripten.ts";

const O_RDONLY = 0;
const O_WRONLY = 1;
const O_ACCMODE = 3;
const O_APPEND = 1024;
const O_DIRECTORY = 65536;

const HOME = "/home/pyodide";
/** Python also looks for code that has no file, under names such as `<string>`, to quote from it. */
const RUNTIME_PATH = /^\/lib\/|^\/dev\/(null|u?random)$|<[^/]*>$/;
/** A real file, so that `os.fstat(0).st_size` and seeking work as they do on a judge. */
const INPUT_PATH = "/lib/input";

/** After standard input, output and error. */
export const REPLY_DESCRIPTOR = 3;
export const RECORDING_DESCRIPTOR = 4;

/** Leads Python's files and descriptors to the current job, and lets nothing stay on its disk. */
export class Files {
  readonly #fs: FileSystem;
  readonly #open: FileSystem["open"];
  #job: Job | undefined;

  constructor(fs: FileSystem) {
    this.#fs = fs;
    this.#open = fs.open.bind(fs);
    for (const directory of ["/", "/tmp", "/home", HOME]) fs.chmod(directory, 0o555);
    fs.open = (path, flags, mode) => {
      const job = this.#job;
      if (!job || RUNTIME_PATH.test(path) || flags & O_DIRECTORY) {
        return this.#open(path, flags, mode);
      }
      if ((flags & O_ACCMODE) === O_RDONLY) return this.#reader(job.read(path));
      return this.#writer(job.write(path, { append: (flags & O_APPEND) !== 0 }));
    };
  }

  /** Without a job, there is no input and the output is dropped. */
  connect(job: Job | undefined, reply: Sink): void {
    const drop: Sink = () => {};
    this.#job = job;
    this.#fs.chdir(HOME);
    for (const stream of this.#fs.streams) if (stream) this.#fs.close(stream);
    // Each takes the lowest free descriptor.
    this.#reader(job?.input ?? new Uint8Array());
    for (const sink of [job?.stdout ?? drop, job?.stderr ?? drop, reply]) this.#writer(sink);
    this.#writer(job?.record ?? drop);
  }

  #reader(contents: Uint8Array): Stream {
    this.#fs.writeFile(INPUT_PATH, contents);
    const stream = this.#open(INPUT_PATH, O_RDONLY);
    this.#fs.unlink(INPUT_PATH);
    return stream;
  }

  #writer(sink: Sink): Stream {
    const stream = this.#open("/dev/null", O_WRONLY);
    stream.stream_ops = {
      ...stream.stream_ops,
      write(_stream, heap, offset, length) {
        sink(new Uint8Array(heap.buffer, heap.byteOffset + offset, length));
        return length;
      },
    };
    return stream;
  }
}
