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
  failure?: "RE" | "TLE";
  output: string;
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

const host: Host = {
  encode: (text) => Buffer.from(text).toString("latin1"),
  decode: (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString(),
  format: (values) => format(...values),
};

// process.exit() is played by throwing this, which is therefore no failure.
const EXIT = "tsjudge: exited";
let rejected = false;
process.on("unhandledRejection", (reason) => (rejected ||= reason !== EXIT));

async function simulate(input: string): Promise<Omit<Reply, "memoryKb">> {
  const context = createContext(constants.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });
  const guest = (guestScript.runInContext(context) as typeof start)(host, input, stdinNames, EXIT);
  const main = mainScript.runInContext(context) as () => void;
  let failure: Reply["failure"];
  try {
    for (const step of guest.steps) {
      context.tsjudgeStep = () => step(main);
      if (!guest.result())
        stepScript.runInContext(context, { timeout: Number(timeoutMs), displayErrors: false });
    }
  } catch (error) {
    failure =
      (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? "TLE" : "RE";
  }
  rejected = false;
  await setImmediate(); // Node reports a rejection only after this turn.
  const result = guest.result();
  if (!result) return { failure: failure ?? "RE", output: "" };
  return { failure: result.exitCode !== 0 || rejected ? "RE" : undefined, output: result.output };
}

async function serve(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const reply: Reply = {
      ...(await simulate(JSON.parse(line) as string)),
      memoryKb: process.resourceUsage().maxRSS,
    };
    process.stdout.write(`${JSON.stringify(reply)}\n`);
  }
}

void serve();
