import {
  ConsoleStdout,
  type Fd,
  File,
  OpenFile,
  PreopenDirectory,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import type { Job } from "../worker/job.ts";

/** The file system's root, in which every path leads to the job. */
class JobDirectory extends PreopenDirectory {
  readonly #job: Job;

  constructor(job: Job) {
    super("/", new Map());
    this.#job = job;
  }

  override path_open(
    _lookupFlags: number,
    path: string,
    openFlags: number,
    _rights: bigint,
    _inheritedRights: bigint,
    descriptorFlags: number,
  ): { ret: number; fd_obj: Fd } {
    const append = (descriptorFlags & wasi.FDFLAGS_APPEND) !== 0;
    const opened =
      openFlags & wasi.OFLAGS_CREAT
        ? new ConsoleStdout(this.#job.write(path, { append }))
        : new OpenFile(new File(this.#job.read(path)));
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: opened };
  }
}

/** Output goes to consoles, which libc flushes line by line: a killed program keeps its prints. */
export function descriptorsFor(job: Job, onStderr: (bytes: Uint8Array) => void): Fd[] {
  return [
    new OpenFile(new File(job.input)),
    new ConsoleStdout(job.stdout),
    new ConsoleStdout(onStderr),
    new JobDirectory(job),
  ];
}
