// Compiles the program once, as CommonJS or else as a module, to run it in a new context each time.
const fs = require("node:fs");
const vm = require("node:vm");

const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
/** A context's globals are slow to look up, so the busiest become variables. */
const BUSY = "Array, Math, Map, Number, Object, Set, String, parseInt";
/** What Node adds to the language's own globals. */
const FROM_NODE = `Buffer TextDecoder TextEncoder URL clearImmediate clearInterval clearTimeout
  performance queueMicrotask setImmediate structuredClone`.split(/\s+/);

/** @typedef {(globals: object, require: (name: string) => any) => void} Program */

/**
 * @param {string} filename
 * @returns {Program}
 */
exports.load = (filename) => {
  const source = fs.readFileSync(`../${filename}`, "utf8").replace(/^#!/, "//");
  try {
    vm.compileFunction(source, PARAMETERS, { filename });
    return asScript(source, filename);
  } catch (error) {
    try {
      new vm.SourceTextModule(source);
      return asModule(source, filename);
    } catch (moduleError) {
      const isModule = /^import\b/m.test(source);
      fs.writeSync(2, `${isModule ? moduleError : error.stack.split("\n    at ")[0]}\n`);
      process.exit(1);
    }
  }
};

/** @param {object} globals */
function newContext(globals) {
  const fromNode = Object.fromEntries(FROM_NODE.map((name) => [name, globalThis[name]]));
  const context = vm.createContext({ ...fromNode, ...globals });
  context.global = context;
  return context;
}

/** @type {(source: string, filename: string) => Program} */
function asScript(source, filename) {
  const wrapped = `var {${BUSY}} = globalThis; return function (${PARAMETERS}) {\n${source}\n}`;
  const script = new vm.Script(`(() => {${wrapped}})()`, { filename, lineOffset: -1 });
  return (globals, require) => {
    const module = { exports: {} };
    Object.assign(require, { main: module });
    script.runInContext(newContext(globals))(module.exports, require, module, filename, ".");
  };
}

/** @type {(source: string, identifier: string) => Program} */
function asModule(source, identifier) {
  return async (globals, require) => {
    const context = newContext(globals);
    const module = new vm.SourceTextModule(source, { context, identifier });
    await module.link((name) => {
      const exported = { ...require(name), default: require(name) };
      const fill = () => {
        for (const [key, value] of Object.entries(exported)) made.setExport(key, value);
      };
      const made = new vm.SyntheticModule(Object.keys(exported), fill, { context });
      return made;
    });
    await module.evaluate();
  };
}
