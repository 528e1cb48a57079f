// Where the files of one run lead, as docs/checking.md says. The command line's Node uses this, and
// so does the page, for every language.

const DEVICE = /^\/?(dev|proc)\//;
const OUTPUT = /^\/?dev\/(stdout|stderr)$/;
const NOWHERE = /^\/?dev\/null$/;

exports.Files = class {
  /** @type {string[]} */
  #written = [];

  /**
   * The number of the file that the program wrote under this name. Any other is its input: either
   * as a judge gives it, or in a file that a judge would not have.
   * @param {string} name
   * @returns {number | "stdin" | "input"}
   */
  toRead(name) {
    if (this.#written.includes(name)) return this.#written.indexOf(name);
    return DEVICE.test(name) ? "stdin" : "input";
  }

  /**
   * @param {string} name
   * @returns {number | "stdout" | "stderr" | "nowhere"}
   */
  toWrite(name) {
    if (OUTPUT.test(name)) return name.endsWith("out") ? "stdout" : "stderr";
    if (NOWHERE.test(name)) return "nowhere";
    if (!this.#written.includes(name)) this.#written.push(name);
    return this.#written.indexOf(name);
  }
};
