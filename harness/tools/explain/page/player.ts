// Which step the page shows, and every way of moving to another.
import type { StepRecord } from "../trace.ts";
import type { Outline } from "./outline.ts";

const STEP_MS = 900;

export class Player {
  position = 0;
  speed = 1;
  readonly last: number;
  readonly outline: Outline;
  private readonly steps: StepRecord[];
  private readonly onMove: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(steps: StepRecord[], outline: Outline, onMove: () => void) {
    this.steps = steps;
    this.last = steps.length - 1;
    this.outline = outline;
    this.onMove = onMove;
  }

  /** The selected call is the one that the step belongs to. */
  get call(): number | undefined {
    return this.steps[this.position].call;
  }

  get isPlaying(): boolean {
    return this.timer !== undefined;
  }

  /** Stops the clock and draws nothing. */
  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  toggle(): void {
    if (this.isPlaying) this.jump(this.position);
    else this.play(this.position === this.last ? 0 : this.outline.stepFrom(this.position, 1));
  }

  jump(step: number): void {
    this.pause();
    this.position = Math.max(0, Math.min(this.last, step));
    if (this.call !== undefined) this.outline.uncover(this.call);
    this.onMove();
  }

  step(direction: 1 | -1): void {
    this.jump(this.outline.stepFrom(this.position, direction));
  }

  select(call: number | undefined): void {
    if (call !== undefined) this.jump(this.outline.branches[call].first);
  }

  /** Selects the row above or below. */
  moveByRow(direction: 1 | -1): void {
    const { visible, branches } = this.outline;
    const isBeyond = (call: number): boolean =>
      direction * (this.call === undefined ? branches[call].first - this.position : call - this.call) > 0;
    this.select(direction > 0 ? visible.find(isBeyond) : visible.findLast(isBeyond));
  }

  /** Changes the folds. If they come to hide the selected call, the folded one is selected. */
  refold(change: (outline: Outline) => void): void {
    change(this.outline);
    const shown = this.call === undefined ? undefined : this.outline.shownFor(this.call);
    if (shown === this.call) this.jump(this.position);
    else this.select(shown);
  }

  private play(step: number): void {
    const next = (): void => this.play(this.outline.stepFrom(step, 1));
    this.position = step;
    this.timer = step < this.last ? setTimeout(next, STEP_MS / this.speed) : undefined;
    this.onMove();
  }
}
