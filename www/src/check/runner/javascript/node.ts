import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import type { Job, Sink } from "../worker/job.ts";
import { FILE_NAME } from "./compile.ts";
import { createConsole } from "./console.ts";
import type { EventLoop } from "./event-loop.ts";
import { createFs } from "./fs.ts";
import { Input } from "./input.ts";
import { createInterface } from "./readline.ts";

/** What every run gets the same copy of. */
export const SHARED = [Buffer, EventEmitter, format, inspect, createInterface];

/** Node's other methods. Calling one is a limit of ours, where a misspelt one is a crash. */
const LACKING = {
  process: "abort binding chdir cpuUsage emitWarning kill resourceUsage",
  "process.stdin": "filter forEach iterator map pipe reduce setRawMode toArray unpipe unshift wrap",
  "process.stdout": "destroy pipe setEncoding",
  console: "count countReset dirxml",
};

/** As much of Node as solutions use, made anew for one job. */
export function createNode(job: Job, loop: EventLoop) {
  const process = createProcess(job, loop);
  const console = createConsole(job);
  const fs = createFs(job, loop, process.stdin);
  const join = (...parts: string[]): string => parts.join("/");
  const modules: Record<string, object> = {
    process,
    console,
    fs,
    "fs/promises": fs.promises,
    readline: { createInterface, promises: { createInterface } },
    "readline/promises": { createInterface },
    buffer: { Buffer },
    events: EventEmitter,
    os: { EOL: "\n", platform: () => process.platform },
    path: { join, resolve: join, sep: "/" },
    perf_hooks: { performance },
    util: { format, inspect },
  };

  const lack = (detail: string): never => {
    job.reachLimit("module", detail);
    return job.halt();
  };
  const owners = {
    process,
    "process.stdin": process.stdin,
    "process.stdout": process.stdout,
    console,
  };
  for (const [name, owner] of Object.entries(owners)) {
    for (const method of LACKING[name as keyof typeof LACKING].split(" ")) {
      Object.assign(owner, { [method]: () => lack(`${name}.${method}`) });
    }
  }

  const module = { exports: {} };
  const require = (specifier: string): object => {
    const name = specifier.replace(/^node:/, "");
    // Editors add imports that are never used, so only using what we lack ends the run.
    return new Proxy(modules[name] ?? (() => {}), {
      apply: () => lack(name),
      get(target, key) {
        const isProbe = typeof key === "symbol" || key === "__esModule" || key === "then";
        if (isProbe || key in target) return Reflect.get(target, key);
        return new Proxy(class {}, {
          apply: () => lack(`${name}.${key}`),
          construct: () => lack(`${name}.${key}`),
          get: () => lack(`${name}.${key}`),
        });
      },
    });
  };
  require.main = module;

  const globals = { ...loop.globals, process, console, Buffer, global: globalThis };
  return { globals, module, require };
}

function createProcess(job: Job, loop: EventLoop) {
  const output = (fd: number, sink: Sink) =>
    Object.assign(new EventEmitter(), {
      fd,
      write(data: string | Uint8Array, ...rest: unknown[]): boolean {
        if (typeof data !== "string" && !(data instanceof Uint8Array)) {
          throw new TypeError('The "chunk" argument must be a string, a Buffer or a Uint8Array');
        }
        sink(data);
        const callback = rest.at(-1);
        if (typeof callback === "function") loop.schedule(() => callback());
        return true;
      },
      end(...rest: unknown[]): void {
        const [data] = rest;
        this.write(typeof data === "function" ? "" : ((data as string) ?? ""), ...rest);
      },
      cork(): void {},
      uncork(): void {},
      setDefaultEncoding(): void {},
    });
  const nanoseconds = (): number => Math.round(performance.now() * 1e6);
  const hrtime = (): number[] => [Math.floor(nanoseconds() / 1e9), nanoseconds() % 1e9];
  let isExiting = false;

  const process = Object.assign(new EventEmitter(), {
    platform: "linux",
    argv: ["node", FILE_NAME],
    env: { ONLINE_JUDGE: "1" },
    exitCode: 0,
    version: "v20.0.0",
    versions: { node: "20.0.0" },
    stdin: new Input(job.input, loop),
    stdout: output(1, job.stdout),
    stderr: output(2, job.stderr),
    hrtime: Object.assign(hrtime, { bigint: (): bigint => BigInt(nanoseconds()) }),
    uptime: (): number => performance.now() / 1000,
    openStdin: (): Input => process.stdin,
    reallyExit: (code?: number): never => process.exit(code),
    cwd: (): string => "/",
    memoryUsage: (): object => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]): void =>
      queueMicrotask(() => callback(...args)),
    exit(code?: number): never {
      process.exitCode = code ?? process.exitCode;
      if (!isExiting) {
        isExiting = true;
        process.emit("exit", process.exitCode);
      }
      job.exit(process.exitCode & 0xff);
      return job.halt();
    },
  });
  return process;
}
