// The call tree as a reader moves through it: where each call begins and ends, and what is folded.
import { hasChildren, type CallRecord, type Trace } from "../trace.ts";

export interface Branch {
  /** The steps at which the call begins and returns; Infinity if it never did. */
  first: number;
  last: number;
  /** How many calls lie beneath it. */
  size: number;
}

export class Outline {
  readonly calls: CallRecord[];
  readonly branches: Branch[] = [];
  /** The calls that no fold hides, in order. */
  visible: number[] = [];
  private readonly trace: Trace;
  private readonly folded = new Set<number>();
  private readonly hidden: boolean[] = [];

  constructor(trace: Trace) {
    this.trace = trace;
    const calls = (this.calls = trace.calls);
    trace.steps.forEach(({ kind, call = -1 }, step) => {
      if (kind === "return") this.branches[call].last = step;
      if (kind === "call" || kind === "helper")
        this.branches[call] = { first: step, last: kind === "helper" ? step : Infinity, size: 0 };
    });
    for (let call = calls.length - 1; call >= 0; call--) {
      const { parent } = calls[call];
      if (parent !== undefined) this.branches[parent].size += this.branches[call].size + 1;
    }
    this.layOut();
  }

  isFolded(call: number): boolean {
    return this.folded.has(call);
  }

  toggle(call: number): void {
    if (!this.folded.delete(call) && hasChildren(this.calls, call)) this.folded.add(call);
    this.layOut();
  }

  /** Leaves the outermost calls open, or there would be little to see. */
  foldAll(): void {
    for (const [call, { depth }] of this.calls.entries())
      if (depth > 0 && hasChildren(this.calls, call)) this.folded.add(call);
    this.layOut();
  }

  unfoldAll(): void {
    this.folded.clear();
    this.layOut();
  }

  /** Opens the folds that hide a call. */
  uncover(call: number): void {
    if (!this.hidden[call]) return;
    for (let above = this.calls[call].parent; above !== undefined; above = this.calls[above].parent)
      this.folded.delete(above);
    this.layOut();
  }

  /** The call itself, or the folded call that stands for it. */
  shownFor(call: number): number {
    return this.hidden[call] ? this.visible.findLast((each) => each < call)! : call;
  }

  /** The next step in a direction, passing over what happens inside folded calls. */
  stepFrom(step: number, direction: 1 | -1): number {
    do step += direction;
    while (this.hidden[this.trace.steps[step]?.call ?? -1]);
    return step;
  }

  private layOut(): void {
    for (const [call, { parent }] of this.calls.entries())
      this.hidden[call] = parent !== undefined && (this.hidden[parent] || this.folded.has(parent));
    this.visible = [...this.calls.keys()].filter((call) => !this.hidden[call]);
  }
}
