// A long-lived process that runs one script over and over, each time in a fresh `vm` context.
// It takes an input per line and replies with a line, both as JSON.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { format } from "node:util";
import { Script, constants, createContext } from "node:vm";
import { handOver } from "../../../problem/kinds/function/protocol.ts";
import { workMs } from "../../../running/run/work.ts";
import type { Host } from "./guest-buffer.ts";
import type { Setup, start } from "./guest.ts";

export interface Task extends Setup {
  script: string;
  cpuMs: number;
}

export interface Reply {
  /** Absent if the program needs more than is imitated. */
  outcome?: { failure?: "RE" | "TLE" | "WA"; output: string };
  cpuMs: number;
  /** The simulator's peak so far, which is at least the run's. */
  memoryKb: number;
}

const task = JSON.parse(process.argv.at(-1)!) as Task;
const code =
  readFileSync(task.script, "utf8").replace(/^#!/, "//") + (task.callee ? handOver(task.callee) : "");
const guestScript = new Script(
  `(() => {${readFileSync(join(__dirname, "guest.js"), "utf8")}\nreturn guest.start})()`,
);
const mainScript = new Script(`(function (require, module, exports) {${code}\n})`);
const stepScript = new Script("tsjudgeStep()");
// A time-out costs a thread, so there is one around all the steps.
const timer = createContext(constants.DONT_CONTEXTIFY);

const names = {
  globals: [...Object.getOwnPropertyNames(globalThis), "__dirname", "__filename"].join(" "),
  buffers: Object.keys(Buffer.prototype as object).join(" "),
};
const host: Host = {
  encode: (text, encoding) => Buffer.from(text, encoding as BufferEncoding).toString("latin1"),
  fill: (target, bytes) => Uint8Array.prototype.set.call(target, Buffer.from(bytes, "latin1")),
  decode: (bytes, encoding, from, to) =>
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString(encoding as BufferEncoding, from, to),
  format: (values) => format(...values),
  names: (of) => names[of],
};

// process.exit() is played by throwing this, which is therefore no failure.
const EXIT = "tsjudge: exited";
let rejected = false;
process.on("unhandledRejection", (reason) => (rejected ||= reason !== EXIT));

async function simulate(input: string, timeout: number): Promise<Omit<Reply, "memoryKb">> {
  const context = createContext(constants.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });
  const guest = (guestScript.runInContext(context) as typeof start)(host, input, task, EXIT);
  const main = mainScript.runInContext(context) as () => void;
  timer.tsjudgeStep = (): void => {
    for (const step of guest.steps) {
      context.tsjudgeStep = () => step(main);
      if (guest.state().exitCode === undefined) stepScript.runInContext(context, { displayErrors: false });
    }
  };
  const startedAt = workMs();
  let timedOut = false;
  try {
    stepScript.runInContext(timer, { timeout, displayErrors: false });
  } catch (error) {
    timedOut = (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
  }
  const cpuMs = workMs() - startedAt;
  rejected = false;
  await setImmediate(); // Node reports a rejection only after this turn.
  // The time-out goes by the clock on the wall, so on a busy machine the run may not have had its share.
  if (timedOut && cpuMs < task.cpuMs / 2) return simulate(input, 2 * timeout);
  const { output, exitCode, isOdd, wasRefused } = guest.state();
  const failure = timedOut ? "TLE" : exitCode !== 0 || rejected ? "RE" : isOdd ? "WA" : undefined;
  const outcome = { failure, output: failure ? "" : Buffer.from(output, "latin1").toString() } as const;
  return { outcome: wasRefused ? undefined : outcome, cpuMs };
}

async function serve(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const reply = await simulate(JSON.parse(line) as string, task.cpuMs);
    process.stdout.write(`${JSON.stringify({ ...reply, memoryKb: process.resourceUsage().maxRSS })}\n`);
  }
}

void serve();
