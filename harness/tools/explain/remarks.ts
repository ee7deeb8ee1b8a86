// What there is to say about a whole trace. The terminal and the page both use this.
import { hasChildren, type CallRecord, type Trace } from "./trace.ts";
import type { Words } from "./words.ts";

const FIRST_CALLS_SHOWN = 6;

/** For a runaway it has three lines: what happened, the arguments running away, and what to do. */
export function failureRemark(words: Words, { failure, calls, snapshots, cut }: Trace): string {
  const { verdict, message, runaway } = failure!;
  if (!runaway) return words.cause(verdict, message);
  // A trace that was cut may have ended before the runaway began.
  const running = cut ? [] : calls.filter(({ ending }) => !ending);
  const first = running.slice(0, FIRST_CALLS_SHOWN);
  const keys = first.map(({ name, args }) => `${name} ${args.join()}`);
  const again = first.find(
    ({ args }, index) => keys.indexOf(keys[index]) < index && !args.some((arg) => snapshots[arg].cut),
  );
  return [
    words.neverStops(runaway.name, runaway.depth),
    ...running.slice(-1).map((last) => [...first.map(({ label }) => label), "…", last.label].join(" → ")),
    again ? words.goesRound(again.label) : words.needsBaseCase,
  ].join("\n");
}

/** What marks a call in the tree: which of its repeats it is, or that it reused a result. */
export function badgeOf(words: Words, { repeat, reused }: CallRecord): string | undefined {
  return reused ? words.reusedBadge : repeat && words.repeatBadge(repeat.nth, repeat.times);
}

/** Names the call that was repeated most. Base cases are left out, since a memo saves nothing on them. */
export function repeatRemark(
  words: Words,
  { calls, cut }: Trace,
): { call: CallRecord; text: string } | undefined {
  const repeated = calls.filter(({ repeat }, index) => repeat?.nth === 1 && hasChildren(calls, index));
  if (repeated.length === 0) return undefined;
  const call = repeated.reduce((a, b) => (b.repeat!.times > a.repeat!.times ? b : a));
  const wasted = calls.filter(({ repeat }) => repeat && repeat.nth > 1).length;
  const computed = words.computed(call.label, call.repeat!.times, cut);
  return { call, text: `${computed} ${words.memoise(wasted, calls.length)}` };
}
