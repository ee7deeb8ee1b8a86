// A long-lived process that runs one script over and over, each time in a fresh `vm` context.
// It takes an input per line and replies with a line, both as JSON.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { format } from "node:util";
import { Script, constants, createContext } from "node:vm";
import type { Host } from "./guest-buffer.ts";
import type { start } from "./guest.ts";

export interface Reply {
  /** Absent if the program needs more than is imitated. */
  outcome?: { failure?: "RE" | "TLE"; output: string };
  /** The simulator's peak so far, which is at least the run's. */
  memoryKb: number;
}

const [scriptPath, timeoutMs, ...stdinNames] = process.argv.slice(2);
const guestScript = new Script(
  `(() => {${readFileSync(join(__dirname, "guest.js"), "utf8")}\nreturn guest.start})()`,
);
const mainScript = new Script(
  `(function (require, module, exports) {${readFileSync(scriptPath, "utf8").replace(/^#!/, "//")}\n})`,
);
const stepScript = new Script("tsjudgeStep()");

const names = {
  globals: [...Object.getOwnPropertyNames(globalThis), "__dirname", "__filename"].join(" "),
  buffers: Object.keys(Buffer.prototype as object).join(" "),
};
const host: Host = {
  encode: (text, encoding) => Buffer.from(text, encoding as BufferEncoding).toString("latin1"),
  decode: (bytes, encoding, from, to) =>
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString(encoding as BufferEncoding, from, to),
  format: (values) => format(...values),
  names: (of) => names[of],
};

// process.exit() is played by throwing this, which is therefore no failure.
const EXIT = "tsjudge: exited";
let rejected = false;
process.on("unhandledRejection", (reason) => (rejected ||= reason !== EXIT));

async function simulate(input: string): Promise<Reply["outcome"]> {
  const context = createContext(constants.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });
  const guest = (guestScript.runInContext(context) as typeof start)(host, input, stdinNames, EXIT);
  const main = mainScript.runInContext(context) as () => void;
  let timedOut = false;
  try {
    for (const step of guest.steps) {
      context.tsjudgeStep = () => step(main);
      if (guest.state().exitCode === undefined)
        stepScript.runInContext(context, { timeout: Number(timeoutMs), displayErrors: false });
    }
  } catch (error) {
    timedOut = (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
  }
  rejected = false;
  await setImmediate(); // Node reports a rejection only after this turn.
  const { output, exitCode, wasRefused } = guest.state();
  const failure = exitCode === 0 && !rejected ? undefined : timedOut ? "TLE" : "RE";
  return wasRefused
    ? undefined
    : { failure, output: failure ? "" : Buffer.from(output, "latin1").toString() };
}

async function serve(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const outcome = await simulate(JSON.parse(line) as string);
    process.stdout.write(`${JSON.stringify({ outcome, memoryKb: process.resourceUsage().maxRSS })}\n`);
  }
}

void serve();
