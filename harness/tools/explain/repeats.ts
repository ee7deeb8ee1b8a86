// Finds the calls that a memo would have saved, and those that one did save.
import { hasChildren, ownArguments, type CallRecord, type Trace } from "./trace.ts";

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
    const key = `${call.name} ${ownArguments(call).join()} ${call.result}`;
    if (!hasChildren(calls, index)) call.reused = stored.has(key) || undefined;
    else if (call.storesResult) stored.add(key);
  }
}
