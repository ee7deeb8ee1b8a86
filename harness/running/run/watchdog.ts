// Samples a running program, keeps its record current, and kills it at a limit.
//
// Time is CPU time. A program that sleeps uses none, so the time for which it was seen asleep is added up as
// well. Waiting for a core on a busy machine is neither, and counts for nothing.
import type { Limits } from "../../base/core/limits.ts";
import { failureOf, type RunRecord } from "../../base/core/verdict.ts";
import type { Launched } from "./launch.ts";
import { os, type Activity } from "./os/index.ts";

const LONGEST_GAP_MS = 20;
/** One sample says nothing of a longer gap, in which the harness itself was held up. */
const MOST_IDLE_MS_A_SAMPLE = 200;

interface Guard {
  limits: Limits;
  firstSampleMs: number;
  /** Updates the figures that need no sample. */
  measure: () => void;
  /** Told of each sample. It may excuse a sleep as somebody else's doing. */
  onActivity?: (activity: Activity) => "excused" | undefined;
}

/** Returns the function that stops it. */
export function startWatchdog(program: Launched, record: RunRecord, guard: Guard): () => void {
  const { limits, firstSampleMs, measure, onActivity } = guard;
  let sampling = false;
  let watching = true;
  let sampledAtMs = 0;
  let activity: Activity = "sleeping";

  function enforce(): void {
    if (!watching) return;
    measure();
    const excused = onActivity?.(activity) === "excused";
    if (activity !== "running" && !excused)
      record.idleMs += Math.min(MOST_IDLE_MS_A_SAMPLE, record.wallMs - sampledAtMs);
    sampledAtMs = record.wallMs;
    if (!failureOf(record, limits)) return;
    record.killed = true;
    program.kill();
  }

  async function takeSample(): Promise<void> {
    sampling = true;
    const usage = await program.sample();
    sampling = false;
    if (!usage || !watching) return;
    activity = usage.activity ?? (usage.cpuMs > record.cpuMs ? "running" : "sleeping");
    record.cpuMs = Math.max(record.cpuMs, usage.cpuMs);
    record.memoryKb = Math.max(record.memoryKb, usage.memoryKb);
  }

  function tick(): void {
    // A slow sample must not hold up the other limits.
    if (sampling) enforce();
    else void takeSample().then(enforce);
    timer = setTimeout(tick, Math.max(os.sampleGapMs, Math.min(LONGEST_GAP_MS, record.wallMs / 8)));
  }

  let timer = setTimeout(tick, firstSampleMs);
  return () => {
    watching = false;
    clearTimeout(timer);
  };
}
