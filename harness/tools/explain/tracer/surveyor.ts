// The first run: which functions recurse, and whether a recursion only ever goes deeper.
import { DEEPEST } from "../trace.ts";
import { DEPTH_RECORDED, removeFrame, type Frame, type Observer, type TraceEvent } from "./events.ts";

const FIRST_DIVE = 2 ** 12;

export function surveyor(emit: (event: TraceEvent) => void): Observer {
  const stack: Frame[] = [];
  const depths: number[] = [];
  const isRecursive: boolean[] = [];
  let nextDive = FIRST_DIVE;
  /** If this call returns, the last dive had a bottom. */
  let midway: Frame | undefined;

  /** A function that is entered while it is still running recurses, and so does everything in between. */
  function markCycle(id: number): void {
    for (let index = stack.length - 1; index >= 0; index--) {
      const between = stack[index].id;
      if (!isRecursive[between]) emit({ type: "recursive", id: between });
      isRecursive[between] = true;
      if (between === id) return;
    }
  }

  function reportDive(): void {
    emit({ type: "dive", depths, entered: stack[DEPTH_RECORDED].entered });
    if (nextDive === DEEPEST) process.exit(1);
    midway = stack[nextDive / 2];
    nextDive *= 2;
  }

  return {
    enter(frame) {
      if (depths[frame.id] > 0) markCycle(frame.id);
      depths[frame.id] = (depths[frame.id] ?? 0) + 1;
      if (stack.push(frame) === nextDive) reportDive();
    },
    leave(frame) {
      depths[frame.id]--;
      removeFrame(stack, frame);
      if (frame === midway && frame.returned) emit({ type: "surfaced" });
    },
  };
}
