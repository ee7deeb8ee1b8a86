// The harness's end of the simulator: starts it, asks it, and kills it if a run gets out of hand.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Limits } from "../../base/core/limits.ts";
import type { Verdict } from "../../base/core/verdict.ts";
import { builtScript } from "../../base/files/package-files.ts";
import { launch, type Launched } from "../../running/run/launch.ts";
import { commandFor, type Program } from "../../running/run/program.ts";
import type { Reply } from "./simulator/simulator.worker.ts";

export interface Outcome {
  failure?: Verdict;
  output: string;
}

const LONGEST_RUN_MS = 250;
const CHECK_GAP_MS = 40;
const LONGEST_SILENCE_MS = 10_000;
const LIFETIME_MS = 1e9;

export class Simulation {
  private readonly start: () => Launched;
  private readonly memoryKb: number;
  private running: { simulator: Launched; replies: AsyncIterator<string, undefined> } | undefined;

  constructor(program: Program, limits: Limits, scratch: string) {
    const stdinNames = limits.relativeDevStdin ? ["/dev/stdin", "./dev/stdin", "dev/stdin"] : ["/dev/stdin"];
    const args = [
      program.artifact,
      String(Math.ceil(Math.min(LONGEST_RUN_MS, limits.cpuMs / 4))),
      ...stdinNames,
    ];
    this.memoryKb = limits.memoryMb * 1024;
    this.start = () => {
      const simulator = { ...program, artifact: builtScript("simulator.cjs") };
      const folder = mkdtempSync(join(scratch, "simulator-"));
      const command = commandFor(simulator, { ...limits, wallMs: LIFETIME_MS }, folder, args);
      return launch(command, ["pipe", "pipe", "ignore"]);
    };
  }

  /** A guess at how a real process would fare, or nothing if only one can tell. */
  async run(input: string): Promise<Outcome | undefined> {
    const { simulator, replies } = (this.running ??= this.connect());
    let waitedMs = 0;
    const watchdog = setInterval(() => {
      waitedMs += CHECK_GAP_MS;
      void simulator.sample().then((usage) => {
        if (waitedMs > LONGEST_SILENCE_MS || (usage?.memoryKb ?? 0) > this.memoryKb) simulator.kill();
      });
    }, CHECK_GAP_MS);
    simulator.child.stdin!.write(`${JSON.stringify(input)}\n`);
    const { value: line } = await replies.next().finally(() => clearInterval(watchdog));

    const reply = line?.endsWith("}") ? (JSON.parse(line) as Reply) : undefined;
    if (reply && reply.memoryKb <= this.memoryKb) return reply.outcome;
    await this.stop();
    return { failure: "MLE", output: "" };
  }

  async stop(): Promise<void> {
    const simulator = this.running?.simulator;
    this.running = undefined;
    simulator?.kill();
    await simulator?.ended;
  }

  private connect(): NonNullable<Simulation["running"]> {
    const simulator = this.start();
    simulator.child.stdin!.on("error", () => undefined);
    const lines = createInterface({ input: simulator.child.stdout! });
    const close = (): void => lines.close();
    simulator.ended.then(close, close);
    return { simulator, replies: lines[Symbol.asyncIterator]() };
  }
}
