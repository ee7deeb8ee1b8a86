// Carries what a solution and an interactor say to each other, and sees who is keeping whom waiting.
//
// Each side's input stays open until the other has been reaped. So neither can end because the other did and
// still be seen to end first, and the order of their exits tells who failed first.
import { clipped } from "../../../base/core/text.ts";
import type { Activity } from "../../../running/run/os/index.ts";
import type { Peer, Wire } from "../../../running/run/wire.ts";

type Side = "solution" | "interactor";

const MOST_KEPT_BYTES = 4 << 20;
/** Samples in a row that must see both sides reading, since each side's may be a moment old. */
const SAMPLES_FOR_DEADLOCK = 8;
const MARKS: Record<Side, string> = { solution: "you   > ", interactor: "judge < " };

export class Dialogue {
  /** Both sides were waiting to read, so both were stopped. */
  deadlocked = false;
  readonly exits: Side[] = [];
  private readonly peers: Partial<Record<Side, Peer>> = {};
  private readonly activity: Record<Side, Activity> = { solution: "running", interactor: "running" };
  private said: { side: Side; chunk: Buffer }[] = [];
  private keptBytes = 0;
  private isCut = false;
  private moved = false;
  private stuckSamples = 0;

  wire(side: Side): Wire {
    return {
      connect: (peer) => this.connect(side, peer),
      onActivity: (activity) => {
        this.activity[side] = activity;
        const isExcused = side === "solution" ? this.solutionIsExcused() : this.interactorIsExcused();
        return isExcused ? "excused" : undefined;
      },
    };
  }

  stop(side: Side): void {
    this.peers[side]?.stop();
  }

  /** A line for each line said, marked with its side. Of a very long dialogue, only the end. */
  transcript(): string {
    const turns: { side: Side; chunks: Buffer[] }[] = [];
    for (const { side, chunk } of this.said) {
      if (turns.at(-1)?.side === side) turns.at(-1)!.chunks.push(chunk);
      else turns.push({ side, chunks: [chunk] });
    }
    const lines = turns.flatMap(({ side, chunks }) => {
      const text = Buffer.concat(chunks).toString();
      const marked = text.endsWith("\n") ? text.replace(/\r?\n$/, "") : `${text} (no newline)`;
      return marked.split(/\r?\n/).map((line) => MARKS[side] + clipped(line, 1000));
    });
    return [...(this.isCut ? ["…"] : []), ...lines].map((line) => `${line}\n`).join("");
  }

  private connect(side: Side, peer: Peer): void {
    this.peers[side] = peer;
    void peer.exited.then(() => this.exits.push(side));
    const { solution, interactor } = this.peers;
    if (!solution || !interactor) return;
    this.relay("solution", solution, interactor);
    this.relay("interactor", interactor, solution);
  }

  private relay(side: Side, from: Peer, to: Peer): void {
    const resume = (): unknown => from.stdout.resume();
    from.stdout.prependListener("data", (chunk: Buffer) => {
      const isFull = to.stdin.writable && !to.stdin.write(chunk);
      if (isFull && !this.exits.includes(side)) from.stdout.pause();
      this.keep(side, chunk);
    });
    to.stdin.on("drain", resume).on("close", resume);
    void from.exited.then(resume);
    void from.drained.then(() => to.stdin.end());
    resume();
  }

  private keep(side: Side, chunk: Buffer): void {
    this.moved = true;
    this.said.push({ side, chunk });
    this.keptBytes += chunk.length + 32;
    if (this.keptBytes <= MOST_KEPT_BYTES) return;
    this.said = this.said.slice(this.said.length >> 1);
    this.keptBytes = this.said.reduce((sum, each) => sum + each.chunk.length + 32, 0);
    this.isCut = true;
  }

  /** The solution's clock does not run while it waits for the interactor. */
  private solutionIsExcused(): boolean {
    const { solution, interactor } = this.activity;
    const { moved } = this;
    this.moved = false;
    if (this.exits.includes("interactor")) return false;
    const isStuck = !moved && solution === "reading" && interactor === "reading";
    this.stuckSamples = isStuck ? this.stuckSamples + 1 : 0;
    if (this.stuckSamples >= SAMPLES_FOR_DEADLOCK) {
      this.deadlocked = true;
      this.stop("solution");
      this.stop("interactor");
    }
    return moved || interactor === "running" || solution === "reading";
  }

  private interactorIsExcused(): boolean {
    const { solution, interactor } = this.activity;
    return !this.exits.includes("solution") && (solution !== "reading" || interactor === "reading");
  }
}
