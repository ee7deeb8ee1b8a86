// The first run: which functions recurse, and whether a recursion only ever goes deeper.
import { BRIEF, DEEPEST } from "../trace.ts";
import { INNERMOST_FRAMES, removeFrame, type Frame, type Observer, type TraceEvent } from "./events.ts";
import { valueText } from "./value-text.ts";

const FIRST_DIVE = 2 ** 12;
const FRAMES_WORTH_TRACING = 100;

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
    const frames = [...stack.slice(0, FRAMES_WORTH_TRACING), ...stack.slice(-INNERMOST_FRAMES)].map(
      ({ id, args }) => ({
        id,
        args: args.map((arg) => valueText(arg, BRIEF).text),
      }),
    );
    emit({ type: "dive", depths, frames, entered: stack[FRAMES_WORTH_TRACING].entered });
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
