// Helps a program past what the site would refuse, and lists each line that needed it.

const fs = require("fs");
const { createRequire } = require("module");
const { join } = require("path");

const { appendFileSync } = fs;

/**
 * Lists the learner's line that is running, and gives whether there is one.
 * @param {string} filename
 * @param {string} word
 */
function note(filename, word) {
  const line = String(new Error().stack).split(`${filename}:`)[1]?.split(":")[0];
  if (line) appendFileSync("eased.txt", `${line} ${word}\n`);
  return Boolean(line);
}

/**
 * Gives a `require` whose `fs` has our files, and which finds the learner's other modules.
 * @param {string} filename
 * @param {string} home
 */
exports.easeFiles = (filename, home) => {
  const eased = { ...fs };
  for (const name of ["readFileSync", "createReadStream", "writeFileSync", "appendFileSync"]) {
    const word = /read/i.test(name) ? "read" : "write";
    eased[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) => {
      // Windows has no /dev/stdin, but the site has.
      const isStream = typeof file === "number" || file === "/dev/stdin";
      if (!isStream) note(filename, word);
      const ours = word === "read" ? "input.txt" : "output-0.txt";
      return fs[name](typeof file === "number" ? file : ours, ...rest);
    };
  }
  return (/** @type {string} */ name) => {
    if (name.startsWith(".")) note(filename, "beside");
    return /^(node:)?fs$/.test(name) ? eased : createRequire(join(home, "file.js"))(name);
  };
};

/**
 * Until the file is loaded, `solution` and `process.exit` do nothing.
 * @param {string} filename
 * @param {(code: string) => any} evaluate
 */
exports.skipOwnTests = (filename, evaluate) => {
  let real;
  let hasTests = false;
  const skip = () => void (hasTests = note(filename, "test"));
  const globals = evaluate("globalThis");
  globals.process.exit = skip;
  globals.$keep = (/** @type {Function} */ solution) => ((real = solution), skip);
  return {
    /** Goes before the file's first line. Only a declared function can be set aside so early. */
    opening: "try { solution = $keep(solution); } catch {} ",
    isDueToTest: (/** @type {unknown} */ error) => hasTests && !(error instanceof ReferenceError),
    solution: () => real && (globals.solution = real),
  };
};
