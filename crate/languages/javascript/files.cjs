// Node's `fs`, with the program's files redirected: see run/built.rs.
const fs = require("node:fs");

/** @type {Record<string, number>} */
const STANDARD_STREAMS = { "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2 };
const READERS = ["read", "readFile", "createReadStream"];
const WRITERS = ["writeFile", "appendFile", "createWriteStream"];

/** @param {number} input the descriptor that stands in for standard input */
exports.redirectedFs = (input) => {
  /** @type {(name: string, file: unknown, flags: unknown) => unknown} */
  const instead = (name, file, flags) => {
    const descriptor = STANDARD_STREAMS[String(file)] ?? file;
    if (descriptor === 0) return name === "read" ? input : "given";
    if (typeof descriptor === "number") return name.endsWith("File") ? descriptor : file;
    fs.writeFileSync("opened", "");
    const writes =
      WRITERS.includes(name) || (name === "open" && /^[wa][x+s]*$/.test(String(flags)));
    return writes ? "written" : "given";
  };
  const redirect = (/** @type {Record<string, any>} */ real) => {
    const ours = {};
    for (const [key, member] of Object.entries(real)) {
      const name = key.replace(/Sync$/, "");
      ours[key] = ["open", ...READERS, ...WRITERS].includes(name)
        ? (file, ...rest) => member(instead(name, file, rest[0]), ...rest)
        : member;
    }
    return ours;
  };
  return Object.assign(redirect(fs), { promises: redirect(fs.promises) });
};
