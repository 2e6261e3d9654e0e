// Calls the learner's `solution` on the plain form, and writes what it returns to a file.

const fs = require("fs");
const vm = require("vm");

const filename = process.argv[2];
const [count, ...numbers] = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const rectangle = Array.from({ length: count }, () => numbers.splice(0, 4));

// The file's own calls go to `$ownCall`, which does nothing while the file is being loaded.
const call = /(?<!\bfunction\s+|[\w$.])solution(?=\s*\()/g;
const source = fs.readFileSync(filename, "utf8").replace(call, "$$ownCall");
let hasOwnTests = false;
const $ownCall = () => void (hasOwnTests = true);
Object.assign(globalThis, { require, module: { exports: {} }, exports: {}, $ownCall });
const { exit } = process;
Object.assign(process, { exit() {} });

try {
  try {
    vm.runInThisContext(source, { filename, displayErrors: false });
  } catch (error) {
    // A failed assertion about one of those calls, or test input that is not there.
    if (!hasOwnTests && !/\bstdin\b|readFileSync/.test(source)) throw error;
  }
  const solution = (globalThis.$ownCall = vm.runInThisContext("solution"));
  const value = solution(rectangle, ...numbers);
  const isWritten = typeof value === "string" || typeof value === "object";
  fs.writeFileSync("returned.txt", isWritten ? JSON.stringify(value) : String(value));
  exit(0);
} catch (error) {
  const trace = String((error && error.stack) || error).split("\n");
  const own = trace.filter((line) => !/^\s+at /.test(line) || line.includes(filename));
  fs.writeSync(2, own.join("\n") + "\n");
  exit(1);
}
