// Records the stack trace of a crash, or stack samples of a hang. The environment variables are
// described in debugger.rs, and the format of record.txt in snapshot/record.rs.

const { writeFileSync } = require("fs");
const { Session } = require("inspector");
const { basename } = require("path");
const { Worker, isMainThread, workerData } = require("worker_threads");

const SAMPLES = 200;
const MAX_FRAMES = 300;

/** @param {string[]} lines */
const write = (lines) => writeFileSync("record.txt", lines.join("\n"));
/** @param {string[]} frames From the innermost. */
const stack = (frames) => ["stack", ...frames.slice(0, MAX_FRAMES).reverse()].join("\t");

/**
 * Starts the thread that samples the stack of a hang. Returns a function that records a crash.
 * @param {string} filename
 */
exports.watch = (filename) => {
  Error.stackTraceLimit = MAX_FRAMES;
  new Worker(__filename, { workerData: basename(filename) }).unref();
  return (/** @type {string[]} */ [cause, ...trace]) => {
    const frame = (/** @type {string} */ line) =>
      `${/at (\S+) \(/.exec(line)?.[1] ?? ""}:${line.split(`${filename}:`)[1].split(":")[0]}`;
    const own = trace.filter((line) => line.includes(`${filename}:`));
    write(["moment\tcrash", `cause\t${cause}`, stack(own.map(frame))]);
  };
};

function sample() {
  const session = new Session();
  const own = new Set();
  const lines = ["moment\trunning"];
  const end = Date.now() + 3 * Number(process.env.JUDGE_PASS_MS);
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (params.url.endsWith(workerData)) own.add(params.scriptId);
  });
  session.on("Debugger.paused", ({ params }) => {
    const frames = params.callFrames.filter((call) => own.has(call.location.scriptId));
    lines.push(stack(frames.map((call) => `${call.functionName}:${call.location.lineNumber + 1}`)));
    if (lines.length > SAMPLES || (lines.length > 2 && Date.now() > end)) {
      write(lines);
      process.kill(process.pid, "SIGKILL");
    }
    session.post("Debugger.resume");
  });
  session.on("Debugger.resumed", () => setTimeout(() => session.post("Debugger.pause")));
  session.post("Debugger.enable");
  session.post("Debugger.pause");
  // An inspector session does not keep its thread alive, so this idle timer does.
  setInterval(() => {}, Number(process.env.JUDGE_WAIT_MS));
}

if (!isMainThread) setTimeout(sample, Number(process.env.JUDGE_WAIT_MS));
