// Takes snapshots of a traced program's values, inside that program. Equal values share one number.
import { inspect } from "node:util";
import { clipped } from "../../../base/core/text.ts";
import { BRIEF, type Snapshot, type Value } from "../trace.ts";
import { isList, isPrimitive, valueText } from "./value-text.ts";

export type SnapshotEvent = { type: "snapshot"; snapshot: Snapshot };

const LONGEST_TEXT = 10_000;
// Past either of these, values are kept only in brief: the one bounds the page, and the other the run.
const MOST_STORED = 8_000_000;
const MOST_WORK = 30_000_000;

/** The form that the Picture API promises. */
function forPicture(value: unknown): Value {
  if (typeof value === "boolean" || (typeof value === "number" && Number.isFinite(value))) return value;
  if (typeof value === "string" && value.length <= 1000) return value;
  const size = { depth: 1, maxArrayLength: 8, maxStringLength: 60, breakLength: Infinity, compact: true };
  const text = inspect(value, { ...size, customInspect: false, showProxy: true });
  return clipped(text.replace(/^\w+Array\(\d+\) /, "").replace(/\.\.\. \d+ more items?/g, "…"), 60);
}

export function snapshotTaker(
  emit: (event: SnapshotEvent) => void,
  isPictured: boolean,
): (value: unknown) => number {
  const numbers = new Map<string, number>();
  let stored = 0;
  let worked = 0;
  return (value) => {
    const isSpent = stored > MOST_STORED || worked > MOST_WORK;
    const room = isSpent ? BRIEF : LONGEST_TEXT;
    // Even the start of a large object costs a list of all its keys.
    const isSkipped = isSpent && !isPrimitive(value) && !isList(value) && !isPictured;
    const { text, work } = isSkipped ? { text: "{…}", work: 0 } : valueText(value, room);
    worked += work;
    if (!numbers.has(text)) {
      numbers.set(text, numbers.size);
      stored += text.length;
      const snapshot = { text: clipped(text, room), cut: isSkipped || text.length > room || undefined };
      emit({
        type: "snapshot",
        snapshot: { ...snapshot, value: isPictured ? forPicture(value) : undefined },
      });
    }
    return numbers.get(text)!;
  };
}
