// The harness's end of the simulator: starts it, asks it, and kills it if a run gets out of hand.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Limits } from "../../base/core/limits.ts";
import type { Verdict } from "../../base/core/verdict.ts";
import { builtScript } from "../../base/files/paths.ts";
import { launch, type Launched } from "../../running/run/launch.ts";
import { commandFor, grantedStackMb, type Program } from "../../running/run/program.ts";
import { addWork } from "../../running/run/work.ts";
import type { Reply, Task } from "./simulator/simulator.worker.ts";

export interface Outcome {
  failure?: Verdict;
  output: string;
}

interface Connection {
  simulator: Launched;
  replies: AsyncIterator<string, undefined>;
  /** Why it was killed. */
  failure?: Verdict;
}

const LONGEST_RUN_MS = 250;
const CHECK_GAP_MS = 40;
const LONGEST_SILENCE_MS = 10_000;
const LIFETIME_MS = 1e9;
const NODE_STACK_MB = 0.96;

export class Simulation {
  private readonly start: () => Launched;
  private readonly cpuMs: number;
  private readonly memoryKb: number;
  private running: Connection | undefined;
  private waiting = 0;
  private isStopped = false;

  constructor(program: Program, callee: string | undefined, limits: Limits, scratch: string) {
    const stdinNames = limits.relativeDevStdin ? ["/dev/stdin", "./dev/stdin", "dev/stdin"] : ["/dev/stdin"];
    const task: Task = { script: program.artifact, stdinNames, callee };
    // With half the stack, no recursion passes here that would overflow in a process.
    const stackMb = (grantedStackMb(program, limits) ?? NODE_STACK_MB) / 2;
    this.cpuMs = Math.min(LONGEST_RUN_MS, limits.cpuMs / 4);
    this.memoryKb = limits.memoryMb * 1024;
    this.start = () => {
      const simulator = { ...program, artifact: builtScript("simulator.cjs") };
      const folder = mkdtempSync(join(scratch, "simulator-"));
      const own = { ...limits, stackMb, wallMs: LIFETIME_MS };
      return launch(commandFor(simulator, own, folder, [JSON.stringify(task)]), ["pipe", "pipe", "ignore"]);
    };
  }

  /** A guess at how a real process would fare, or nothing if only one can tell. Calls may overlap. */
  async run(input: string): Promise<Outcome | undefined> {
    if (this.isStopped) return undefined;
    const connection = (this.running ??= this.connect());
    connection.simulator.child.stdin!.write(`${JSON.stringify(input)}\n`);
    this.waiting++;
    const { value: line } = await connection.replies.next();
    this.waiting--;
    // An earlier input has ended that simulator.
    if (connection !== this.running) return this.run(input);
    const reply = line?.endsWith("}") ? (JSON.parse(line) as Reply) : undefined;
    addWork(reply?.cpuMs ?? LONGEST_RUN_MS);
    if (reply && reply.memoryKb <= this.memoryKb)
      return reply.cpuMs > this.cpuMs ? { failure: "TLE", output: "" } : reply.outcome;
    await this.disconnect();
    return { failure: connection.failure ?? "MLE", output: "" };
  }

  stop(): Promise<void> {
    this.isStopped = true;
    return this.disconnect();
  }

  private async disconnect(): Promise<void> {
    const simulator = this.running?.simulator;
    this.running = undefined;
    simulator?.kill();
    await simulator?.ended;
  }

  private connect(): Connection {
    const simulator = this.start();
    simulator.child.stdin!.on("error", () => undefined);
    const lines = createInterface({ input: simulator.child.stdout! });
    const connection: Connection = { simulator, replies: lines[Symbol.asyncIterator]() };
    // A run is timed from the first sample after the last reply, by CPU time wherever that can be had.
    let silence: { ms: number; firstCpuMs?: number } = { ms: 0 };
    lines.on("line", () => (silence = { ms: 0 }));
    const watchdog = setInterval(() => {
      const current = silence;
      if (this.waiting === 0 || (current.ms += CHECK_GAP_MS) === CHECK_GAP_MS) return;
      void simulator.sample().then((usage) => {
        const { cpuMs = current.ms, memoryKb = 0 } = usage ?? {};
        const usedMs = cpuMs - (current.firstCpuMs ??= cpuMs);
        const isSlow = usedMs > LONGEST_RUN_MS || current.ms > LONGEST_SILENCE_MS;
        if (current !== silence || !(isSlow || memoryKb > this.memoryKb)) return;
        connection.failure = isSlow ? "TLE" : "MLE";
        simulator.kill();
      });
    }, CHECK_GAP_MS);
    const close = (): void => {
      clearInterval(watchdog);
      lines.close();
    };
    simulator.ended.then(close, close);
    return connection;
  }
}
