// Node's `fs` for one run, with the program's files redirected: see run/built.rs.
const fs = require("node:fs");
const { devNull } = require("node:os");
const { Files } = require("./files.cjs");

const READERS = ["read", "readFile", "createReadStream"];
const WRITERS = ["writeFile", "appendFile", "createWriteStream"];

/** @param {number} input the descriptor that stands in for standard input */
exports.redirectedFs = (input) => {
  const files = new Files();
  /** @type {(method: string, file: unknown, flags: unknown) => unknown} */
  const instead = (method, file, flags) => {
    if (file === 0) return method === "read" ? input : "given";
    if (typeof file === "number") return file;
    const writes = WRITERS.includes(method) || (method === "open" && /^[wa][x+s]*$/.test(flags));
    const place = writes ? files.toWrite(String(file)) : files.toRead(String(file));
    if (typeof place === "number") return `written/${place}`;
    if (place === "input") fs.writeFileSync("opened", "");
    if (!writes) return "given";
    if (place === "nowhere") return devNull;
    // Windows has no /dev, but only some methods take a descriptor.
    return method.endsWith("File") ? { stdout: 1, stderr: 2 }[place] : `/dev/${place}`;
  };
  const redirect = (/** @type {Record<string, any>} */ real) => {
    const ours = {};
    for (const [key, member] of Object.entries(real)) {
      const method = key.replace(/Sync$/, "");
      ours[key] = ["open", ...READERS, ...WRITERS].includes(method)
        ? (file, ...rest) => member(instead(method, file, rest[0]), ...rest)
        : member;
    }
    return ours;
  };
  return Object.assign(redirect(fs), { promises: redirect(fs.promises) });
};
