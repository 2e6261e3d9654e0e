// Lets the learner's file run despite code that the site would refuse, such as reading a file or
// running its own tests, and logs each such line in patched.txt.

const fs = require("fs");
const { createRequire } = require("module");
const { join } = require("path");

const { appendFileSync } = fs;
const TEST_WORDS = ["describe", "test", "it", "expect", "beforeEach", "afterEach"];

let hasTests = false;

/**
 * Logs the learner's running line with `word`, such as `read`. Returns the line number, if any.
 * @param {string} filename
 * @param {string} word
 */
function note(filename, word) {
  const line = String(new Error().stack).split(`${filename}:`)[1]?.split(":")[0];
  if (line) appendFileSync("patched.txt", `${line} ${word}\n`);
  return line;
}

/**
 * Returns a `require` whose `fs` redirects files to ours, and which finds modules in `home`.
 * @param {string} filename
 * @param {string} home
 * @param {string} entry
 */
exports.patchFiles = (filename, home, entry) => {
  const patched = { ...fs };
  for (const name of ["readFileSync", "createReadStream", "writeFileSync", "appendFileSync"]) {
    const word = /read/i.test(name) ? "read" : "write";
    patched[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) => {
      const isStream = typeof file === "number" || file === "/dev/stdin";
      if (isStream) {
        if (entry === "solution" && word === "read") hasTests = Boolean(note(filename, "stdin"));
        return fs[name](file, ...rest);
      }
      const key = `,${note(filename, word)},`;
      const ours = word === "read" ? "judge-input.txt" : "output-0.txt";
      return fs[name]((process.env.JUDGE_FILES ?? key).includes(key) ? ours : "no/such/file", ...rest);
    };
  }
  return (/** @type {string} */ name) => {
    if (/^(node:)?fs$/.test(name)) return patched;
    if (!home) return require(name);
    if (/^(@jest\/globals|vitest|node:test)$/.test(name)) return globalThis;
    if (name.startsWith(".")) note(filename, "beside");
    return createRequire(join(home, "file.js"))(name);
  };
};

/**
 * Skips the learner's own tests. `process.exit` and functions such as `describe` become stubs that
 * only log their line, and so does `solution` until the file has loaded.
 * @param {string} filename
 */
exports.skipOwnTests = (filename) => {
  let real;
  const skip = () => void (hasTests = Boolean(note(filename, "test")));
  Object.assign(process, { exit: skip });
  for (const word of TEST_WORDS) globalThis[word] = Object.assign(skip, { each: () => skip });
  globalThis["$keep"] = (/** @type {Function} */ solution) => ((real = solution), skip);
  return {
    /** Code to put before the file's first line. It swaps a hoisted `solution` for a stub. */
    opening: "try { solution = $keep(solution); } catch {} ",
    isDueToTest: (/** @type {unknown} */ error) => hasTests && !(error instanceof ReferenceError),
    solution: () => real && (globalThis["solution"] = real),
  };
};
