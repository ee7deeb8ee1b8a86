// What there is to say about a trace: its failure, and the calls that a memo would have saved or did save.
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

/** Only a function that never prints or stores, and whose result follows from its arguments, can be memoised. */
export function markRepeats({ calls, snapshots }: Pick<Trace, "calls" | "snapshots">): void {
  const stateful = new Set(calls.filter(({ hasEffect }) => hasEffect).map(({ name }) => name));
  const groups = new Map<string, CallRecord[]>();
  for (const call of calls) {
    const { name, args, result, helper } = call;
    if (helper || result === undefined || [...args, result].some((value) => snapshots[value].cut)) continue;
    const key = `${name} ${args.join()}`;
    const group = groups.get(key) ?? [];
    if (group.push(call) === 1) groups.set(key, group);
    if (group[0].result !== result) stateful.add(name);
  }
  for (const group of groups.values())
    if (group.length > 1 && !stateful.has(group[0].name))
      for (const [before, call] of group.entries()) call.repeat = { nth: before + 1, times: group.length };
}

/** A call reuses a result if it calls nothing, and returns what a finished call with its arguments had stored. */
export function markReuse({ calls, steps }: Pick<Trace, "calls" | "steps">): void {
  const stored = new Set<string>();
  for (const { kind, call: index = -1 } of steps) {
    if (kind !== "return") continue;
    const call = calls[index];
    // A memo that is handed down grows from call to call, so it must not tell them apart.
    const key = `${call.name} ${call.args.filter((_, at) => !call.shared.includes(at)).join()} ${call.result}`;
    if (!hasChildren(calls, index)) call.reused = stored.has(key) || undefined;
    else if (call.storesResult) stored.add(key);
  }
}

/** What marks a call in the tree: which of its repeats it is, or that it reused a result. */
export function badgeOf(words: Words, { repeat, reused }: CallRecord): string | undefined {
  return reused ? words.reusedBadge : repeat && words.repeatBadge(repeat.nth, repeat.times);
}

/** Names the call that was repeated most. Base cases are left out, since a memo saves nothing on them. */
export function repeatRemark(words: Words, { calls, cut }: Trace): string | undefined {
  const repeated = calls.filter(({ repeat }, index) => repeat?.nth === 1 && hasChildren(calls, index));
  if (repeated.length === 0) return undefined;
  const call = repeated.reduce((a, b) => (b.repeat!.times > a.repeat!.times ? b : a));
  const wasted = calls.filter(({ repeat }) => repeat && repeat.nth > 1).length;
  return `${words.computed(call.label, call.repeat!.times, cut)} ${words.memoise(wasted, calls.length)}`;
}

/** What was left out. */
export function notesOn(words: Words, { cut, failure, grids }: Trace): string[] {
  const large = grids.filter(({ isLarge }) => isLarge).map(({ name }) => words.largeGrid(name));
  return cut && !failure?.runaway ? [words.cut, ...large] : large;
}
