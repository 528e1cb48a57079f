// `host.cjs SOURCE` runs a program again and again in one Node. See run/process.rs for the marks.
const { Console } = require("node:console");
const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const { Readable, Writable } = require("node:stream");
const { inspect } = require("node:util");
const { redirectedFs } = require("./fs.cjs");
const { load } = require("./program.cjs");

const SOURCE = process.argv[2];

/** One run, with a `process` of its own. */
class Run {
  isOver = false;
  /** @type {NodeJS.Timeout[]} */
  timers = [];
  input = fs.openSync("given");

  constructor() {
    const own = {
      stdin: Object.assign(Readable.from([fs.readFileSync("given")], { objectMode: false }), {
        fd: 0,
      }),
      stdout: this.output(1),
      stderr: this.output(2),
      // As on a judge: programs read a file where it is any other.
      platform: "linux",
      argv: [process.execPath, SOURCE],
      env: { ...process.env, ONLINE_JUDGE: "1" },
      exitCode: 0,
      exit: (/** @type {number=} */ status) => {
        this.end(status);
        throw new Error("exit");
      },
    };
    this.process = Object.setPrototypeOf(Object.assign(new EventEmitter(), own), process);
  }

  /** @param {number} fd */
  output(fd) {
    /** @type {Writable["_write"]} */
    const write = (chunk, _encoding, done) => {
      if (!this.isOver) fs.writeSync(fd, chunk);
      done();
    };
    return Object.assign(new Writable({ write }), { fd });
  }

  start() {
    const { process } = this;
    const console = new Console(process.stdout, process.stderr);
    const files = redirectedFs(this.input);
    /** @type {Record<string, object>} */
    const modules = { process, console, fs: files, "fs/promises": files.promises };
    const timed =
      (/** @type {Function} */ set) =>
      (/** @type {unknown[]} */ ...rest) => {
        this.timers.push(set(...rest));
        return this.timers.at(-1);
      };
    const timers = { setTimeout: timed(setTimeout), setInterval: timed(setInterval) };
    const load = (/** @type {string} */ name) =>
      modules[name.replace(/^node:/, "")] ?? require(name);
    program({ process, console, ...timers }, load);
  }

  /** Nothing that the program prints after this counts. */
  end(status = this.process.exitCode) {
    if (this.isEnding) return;
    this.isEnding = true;
    this.process.exitCode = status;
    this.process.emit("exit", status);
    this.isOver = true;
    this.timers.forEach(clearTimeout);
  }

  /** @param {unknown} error */
  crash(error) {
    const lines = inspect(error).split("\n");
    const theirs = lines.filter((line) => !/^\s+at /.test(line) || line.includes(SOURCE));
    this.process.stderr.write(`${theirs.join("\n")}\n`);
    this.end(1);
    this.isOver = true;
  }
}

/** @param {number} status */
function markAndRun(status) {
  for (const fd of [1, 2]) fs.writeSync(fd, Buffer.from([...Buffer.from("\0guseul\0"), status]));
  if (fs.readSync(0, Buffer.alloc(1)) === 0) process.exit();
  run = new Run();
  setImmediate(() => run.start());
}

const program = load(SOURCE);
/** @type {Run} */
let run;
process.on("uncaughtException", (error) => run.crash(error));
// Node says this when the program has nothing left to wait for.
process.on("beforeExit", () => {
  try {
    run.end();
  } catch (error) {
    run.crash(error);
  }
  fs.closeSync(run.input);
  markAndRun(Number(run.process.exitCode) & 0xff);
});
markAndRun(0);
