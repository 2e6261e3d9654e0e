// Runs the learner's file as the site would: as a program, or by calling `solution`.
// The arguments are the file and `main` or `solution`. The modes are described in launch.rs.

const fs = require("fs");
const vm = require("vm");

// The program sees its own name as the only argument, as on the site.
const [, filename, entry] = process.argv.splice(1);
process.argv.push(filename);
const home = process.env.JUDGE_PATCHED;
const text = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const options = { filename, displayErrors: false };
const { exit } = process;

/** Imitates Linux, which the sites run: programs often pick their input by `process.platform`. */
function actAsLinux() {
  Object.defineProperty(process, "platform", { value: "linux" });
  fs.readFileSync = new Proxy(fs.readFileSync, {
    apply: (read, _, [file, ...rest]) => read(file === "/dev/stdin" ? 0 : file, ...rest),
  });
}

/** Loads the file, calls `solution` on the test case, and writes the result to returned.txt. */
function call() {
  const [count, ...numbers] = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
  const rectangle = Array.from({ length: count }, () => numbers.splice(0, 4));
  const tests = home ? require("./patch.cjs").skipOwnTests(filename) : undefined;
  try {
    vm.runInThisContext((tests?.opening ?? "") + text, options);
  } catch (error) {
    if (!tests?.isDueToTest(error)) throw error;
  }
  const solution = tests?.solution() ?? vm.runInThisContext("solution");
  const value = solution(rectangle, ...numbers);
  const isWritten = typeof value === "string" || typeof value === "object";
  fs.writeFileSync("returned.txt", isWritten ? JSON.stringify(value) : String(value));
  exit(0);
}

function run() {
  actAsLinux();
  const isPatched = home || process.env.JUDGE_FILES;
  const own = isPatched ? require("./patch.cjs").patchFiles(filename, home, entry) : require;
  const module = { exports: {}, filename };
  Object.assign(globalThis, { require: own, module, exports: module.exports });
  Object.assign(globalThis, { __dirname, __filename: filename });
  if (entry === "solution") return call();
  Object.assign(own, { main: globalThis.module });
  vm.runInThisContext(`(function () { ${text} })()`, options);
}

const isInspected = process.env.JUDGE_MODE === "inspect";
const recordCrash = isInspected ? require("./inspect.cjs").watch(filename) : undefined;
// Report crashes in a handler, which also sees errors thrown in callbacks and promises.
process.on("uncaughtException", (error) => {
  if (process.listenerCount("uncaughtException") > 1) return;
  const trace = String((error && error.stack) || error).split("\n");
  const own = trace.filter((line) => !/^\s+at /.test(line) || line.includes(filename));
  recordCrash?.(own);
  fs.writeSync(2, own.join("\n") + "\n");
  exit(1);
});
run();
