// Runs the learner's file as the site would: as a program, or by calling `solution`.
// The arguments are the file and `main` or `solution`. The modes are described in launch.rs.

const fs = require("fs");
const vm = require("vm");

const [filename, entry] = process.argv.slice(2);
const home = process.env.JUDGE_EASED;
const text = fs.readFileSync(filename, "utf8");
const { exit } = process;

/**
 * Loads the file, calls `solution` on the plain form, and writes what it returns to a file.
 * @param {string} input
 * @param {(code: string, options?: object) => any} evaluate Runs code among the file's globals.
 * @param {() => boolean} hasRead Whether it has asked for stdin, as only a harness of its own does.
 */
function call(input, evaluate, hasRead) {
  const [count, ...numbers] = input.trim().split(/\s+/).map(Number);
  const rectangle = Array.from({ length: count }, () => numbers.splice(0, 4));
  const tests = home ? require("./ease.cjs").skipOwnTests(filename, evaluate) : undefined;
  try {
    evaluate((tests?.opening ?? "") + text, { filename, displayErrors: false });
  } catch (error) {
    if (!hasRead() && !tests?.isDueToTest(error)) throw error;
  }
  const solution = tests?.solution() ?? evaluate("solution");
  const value = solution(evaluate(JSON.stringify(rectangle)), ...numbers);
  const isWritten = typeof value === "string" || typeof value === "object";
  fs.writeFileSync("returned.txt", isWritten ? JSON.stringify(value) : String(value));
}

/** Gives a function that tells whether stdin has been asked for since now. */
function watchStdin() {
  let hasRead = false;
  const { readFileSync } = fs;
  const { get } = Object.getOwnPropertyDescriptor(process, "stdin");
  Object.defineProperty(process, "stdin", {
    get() {
      hasRead = true;
      return get.call(process);
    },
  });
  fs.readFileSync = new Proxy(readFileSync, {
    apply(read, self, args) {
      hasRead ||= [0, "/dev/stdin", home && "input.txt"].includes(args[0]);
      return read.apply(self, args);
    },
  });
  return () => hasRead;
}

function runOnce() {
  const own = home ? require("./ease.cjs").easeFiles(filename, home) : require;
  Object.assign(globalThis, { require: own, module: { exports: {} }, exports: {}, __dirname });
  if (entry === "main") {
    Object.assign(own, { main: globalThis.module });
    vm.runInThisContext(`(function () { ${text} })()`, { filename, displayErrors: false });
    return;
  }
  call(fs.readFileSync(0, "utf8"), vm.runInThisContext, watchStdin());
  exit(0);
}

if (process.env.JUDGE_MODE === "worker") {
  const asProgram = (/** @type {string} */ _, /** @type {Function} */ evaluate) =>
    evaluate(`(function () { ${text} })()`, { filename });
  require("./worker.cjs").serve(entry === "main" ? asProgram : call, !home);
} else {
  try {
    runOnce();
  } catch (error) {
    const trace = String((error && error.stack) || error).split("\n");
    const own = trace.filter((line) => !/^\s+at /.test(line) || line.includes(filename));
    fs.writeSync(2, own.join("\n") + "\n");
    exit(1);
  }
}
