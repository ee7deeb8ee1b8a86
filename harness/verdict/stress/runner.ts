import { isShort } from "../../problem/cases/recipe.ts";
import { withTime, type Limits } from "../../base/core/limits.ts";
import { contentText } from "../../base/files/content.ts";
import type { Kind } from "../../problem/kinds/kind.ts";
import type { Program } from "../../running/run/program.ts";
import { Simulation, type Outcome } from "./simulation.ts";

const QUICK_PROCESS_MS = 1000;
/** The simulator goes by the clock on the wall, which a busy machine can fool. */
const FORGIVEN_TIME_OUTS = 3;

/** Runs one program on small inputs as fast as it can be run: simulated if that works, else as a process. */
export class Runner {
  private readonly program: Program;
  private readonly limits: Limits;
  private readonly kind: Kind;
  private simulation?: Simulation;
  private falseTimeOuts = 0;

  constructor({ program, kind }: { program: Program; kind: Kind }, limits: Limits, scratch: string) {
    this.program = program;
    this.limits = withTime(limits, Math.min(limits.cpuMs, QUICK_PROCESS_MS));
    this.kind = kind;
    if (program.language === "node" && kind.isBatch)
      this.simulation = new Simulation(program, limits, scratch);
  }

  get simulated(): boolean {
    return this.simulation !== undefined;
  }

  /** A failure here is only a suspicion. */
  async run(input: string, signal?: AbortSignal): Promise<Outcome> {
    const guess = isShort(input) ? await this.simulation?.run(input) : undefined;
    return guess ?? this.runProcess(input, signal);
  }

  /** Runs `input` both ways, and gives up simulating if they differ or it is refused. */
  async calibrate(input: string, signal?: AbortSignal): Promise<void> {
    if (!this.simulation) return;
    const [guess, truth] = await Promise.all([this.simulation.run(input), this.runProcess(input, signal)]);
    if (guess?.failure === "TLE" && this.falseTimeOuts++ < FORGIVEN_TIME_OUTS) return;
    if (guess?.output !== truth.output || guess.failure !== truth.failure) await this.stopSimulating();
  }

  async stopSimulating(): Promise<void> {
    await this.simulation?.stop();
    this.simulation = undefined;
  }

  private runProcess(text: string, signal?: AbortSignal): Promise<Outcome> {
    const { program, limits, kind } = this;
    return kind.run(program, { name: "", input: { text } }, { limits, signal }, ({ failure, output }) => ({
      failure: failure?.verdict,
      output: failure ? "" : contentText(output),
    }));
  }
}
