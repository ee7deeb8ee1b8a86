// Measures the heap once in so many allocations, and puts any new height down to the one just made.
import { tellAgain } from "./runtime/tell.ts";
import { RUNTIME } from "./sighting.ts";

/** In elements. The gap varies, so that it cannot fall in step with a loop. */
const USUAL_GAP = 20_000;

function heldBytes(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

let peak = heldBytes();
let untilNext = 0;

function allocated(value: unknown, site: number): unknown {
  const isLong = Array.isArray(value) || typeof value === "string" || ArrayBuffer.isView(value);
  untilNext -= isLong ? 1 + (value as unknown[]).length : 1;
  if (untilNext > 0) return value;
  untilNext = USUAL_GAP * (0.5 + Math.random());
  const bytes = heldBytes();
  if (bytes > peak) tellAgain("growth", site, bytes - peak);
  peak = Math.max(peak, bytes);
  return value;
}

Object.defineProperty(globalThis, RUNTIME, { value: Object.freeze({ allocated }) });
