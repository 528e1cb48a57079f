/** The parts of Pyodide's Emscripten module that we use, which its own types leave out. */

export type Stream = { fd: number; stream_ops: StreamOps };

type StreamOps = {
  write(stream: Stream, buffer: Int8Array, offset: number, length: number): number;
};

export type FileSystem = {
  streams: (Stream | null | undefined)[];
  open(path: string, flags: number, mode?: number): Stream;
  close(stream: Stream): void;
  writeFile(path: string, data: Uint8Array): void;
  unlink(path: string): void;
  chmod(path: string, mode: number): void;
  chdir(path: string): void;
};

export type Emscripten = {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  memory: WebAssembly.Memory;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _sbrk(increment: number): number;
  _emscripten_stack_get_end(): number;
  _PyRun_SimpleString(source: number): number;
};
