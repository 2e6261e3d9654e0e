// Runs a program on one input after another. The protocol is described in run/worker.rs.

const fs = require("fs");
const readline = require("readline");
const util = require("util");
const vm = require("vm");

/** @param {string} text */
function print(text) {
  for (let bytes = Buffer.from(text); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray(fs.writeSync(1, bytes));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

/**
 * Runs it among new globals, which offer little but its input and `console`. Gives its mark.
 * @param {Function} run
 * @param {string} input
 */
function runFresh(run, input) {
  let isFit = true;
  let hasRead = false;
  const unfit = () => {
    isFit = false;
    throw new Error("this needs a process");
  };
  /** @param {object} offered */
  const only = (offered) =>
    new Proxy(offered, { get: (it, key) => (key in it ? it[key] : unfit()), set: unfit });
  const readFileSync = (/** @type {unknown} */ file, /** @type {unknown} */ encoding) => {
    if (file !== 0 && file !== "/dev/stdin") unfit();
    hasRead = true;
    return encoding ? input : Buffer.from(input);
  };
  const context = vm.createContext({
    console: only({
      log: (/** @type {unknown[]} */ ...values) => print(util.format(...values) + "\n"),
      error() {},
    }),
    process: only({ platform: process.platform, stdout: only({ write: print }) }),
    require: (/** @type {string} */ name) => (name === "fs" ? only({ readFileSync }) : unfit()),
    module: { exports: {} },
    exports: {},
  });
  let status = 0;
  try {
    run(input, (code, options) => vm.runInContext(code, context, options), () => hasRead);
  } catch {
    status = 1;
  }
  return isFit ? status : "unfit";
}

/**
 * @param {Function} run Takes what `call` in driver.cjs takes.
 * @param {boolean} isFit
 */
exports.serve = (run, isFit) => {
  print(isFit ? "\0ready\0" : "\0unfit\0");
  readline.createInterface({ input: process.stdin }).on("line", (request) => {
    print(`\0${runFresh(run, request.replace(/;/g, "\n"))}\0`);
  });
};
