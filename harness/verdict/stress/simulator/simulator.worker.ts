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
}

export interface Reply {
  /** Absent if the program needs more than is imitated. */
  outcome?: { failure?: "RE" | "WA"; output: string };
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

const globals = new Set([...Object.getOwnPropertyNames(globalThis), "__dirname", "__filename"]);
const methods = new Set(Object.keys(Buffer.prototype as object));
const host: Host = {
  encode: (text, encoding) => Buffer.from(text, encoding as BufferEncoding).toString("latin1"),
  fill: (target, bytes) => Uint8Array.prototype.set.call(target, Buffer.from(bytes, "latin1")),
  decode: (bytes, encoding, from, to) =>
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString(encoding as BufferEncoding, from, to),
  format: (values) => format(...values),
  isNodeGlobal: (name) => globals.has(name),
  isBufferMethod: (name) => methods.has(name),
};

// process.exit() is played by throwing this, which is therefore no failure.
const EXIT = "tsjudge: exited";
let rejected = false;
process.on("unhandledRejection", (reason) => (rejected ||= reason !== EXIT));

async function simulate(input: string): Promise<Reply> {
  const context = createContext(constants.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });
  const guest = (guestScript.runInContext(context) as typeof start)(host, input, task, EXIT);
  const main = mainScript.runInContext(context) as () => void;
  const startedAt = workMs();
  try {
    for (const step of guest.steps) {
      context.tsjudgeStep = () => step(main);
      if (guest.state().exitCode === undefined) stepScript.runInContext(context, { displayErrors: false });
    }
  } catch {
    // The exit code tells a crash from an exit.
  }
  const cpuMs = workMs() - startedAt;
  rejected = false;
  await setImmediate(); // Node reports a rejection only after this turn.
  const { output, exitCode, isOdd, wasRefused } = guest.state();
  const failure = exitCode !== 0 || rejected ? "RE" : isOdd ? "WA" : undefined;
  const outcome = { failure, output: failure ? "" : Buffer.from(output, "latin1").toString() } as const;
  return { outcome: wasRefused ? undefined : outcome, cpuMs, memoryKb: process.resourceUsage().maxRSS };
}

async function serve(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin }))
    process.stdout.write(`${JSON.stringify(await simulate(JSON.parse(line) as string))}\n`);
}

void serve();
