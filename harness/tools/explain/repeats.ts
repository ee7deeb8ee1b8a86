// Finds the calls that a memo would have saved, and those that one did save.
import { hasChildren, ownArguments, type CallRecord, type Trace } from "./trace.ts";

function groupedBy<T>(items: T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

type Recorded = Pick<Trace, "calls" | "snapshots">;

/** The calls with equal arguments, of those functions whose results depend on no more than `argsOf` gives. */
function equalCalls({ calls, snapshots }: Recorded, argsOf: (call: CallRecord) => number[]): number[][] {
  const comparable = [...calls.keys()].filter((index) => {
    const { ending, helper } = calls[index];
    return ending === "returned" && !helper && !argsOf(calls[index]).some((arg) => snapshots[arg].cut);
  });
  const groups = groupedBy(comparable, (index) => `${calls[index].name} ${argsOf(calls[index]).join()}`);
  const work = calls.map(() => "");
  for (const call of calls) if (call.parent !== undefined) work[call.parent] += `(${argsOf(call).join()})`;
  // A function depends on more than its arguments if equal ones ever give another result, or lead to other calls.
  const isAlike = ([first, ...later]: number[]): boolean =>
    later.every((index) => calls[index].result === calls[first].result) &&
    [work[first], ""].some((expected) => later.every((index) => work[index] === expected));
  const stateful = new Set(groups.filter((group) => !isAlike(group)).map(([first]) => calls[first].name));
  return groups.filter(([first]) => {
    const { name, result } = calls[first];
    return result !== undefined && !snapshots[result].cut && !stateful.has(name);
  });
}

/** Sets `repeat` and `reused` on the calls. */
export function markRepeats(recorded: Recorded): void {
  const { calls } = recorded;
  const groups = equalCalls(recorded, ({ args }) => args);
  // A memo that is handed down grows from call to call, so it must not tell them apart.
  for (const group of [...groups, ...equalCalls(recorded, ownArguments)])
    if (hasChildren(calls, group[0]))
      for (const index of group) if (!hasChildren(calls, index)) calls[index].reused = true;
  for (const group of groups) {
    const computed = group.filter((index) => !calls[index].reused);
    if (computed.length < 2) continue;
    for (const [before, index] of computed.entries())
      calls[index].repeat = { nth: before + 1, times: computed.length };
  }
}
