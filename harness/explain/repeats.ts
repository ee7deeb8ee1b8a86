// Finds the calls that a memo would have saved, and those that one did save.
import { hasChildren, type Trace } from "./trace.ts";

function groupedBy<T>(items: T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Sets `repeat` and `reused` on the calls. */
export function markRepeats({ calls, snapshots }: Pick<Trace, "calls" | "snapshots">): void {
  const comparable = [...calls.keys()].filter((index) => {
    const { ending, helper, args } = calls[index];
    return ending === "returned" && !helper && !args.some((arg) => snapshots[arg].cut);
  });
  const groups = groupedBy(comparable, (index) => `${calls[index].name} ${calls[index].args.join()}`);
  const work = calls.map(() => "");
  for (const { parent, args } of calls) if (parent !== undefined) work[parent] += `(${args.join()})`;
  // A function depends on more than its arguments if equal ones ever give another result, or lead to other calls.
  const isAlike = ([first, ...later]: number[]): boolean =>
    later.every((index) => calls[index].result === calls[first].result) &&
    [work[first], ""].some((expected) => later.every((index) => work[index] === expected));
  const stateful = new Set(groups.filter((group) => !isAlike(group)).map(([first]) => calls[first].name));
  for (const group of groups) {
    const { name, result } = calls[group[0]];
    if (result === undefined || snapshots[result].cut || stateful.has(name)) continue;
    if (hasChildren(calls, group[0]))
      for (const index of group) if (!hasChildren(calls, index)) calls[index].reused = true;
    const computed = group.filter((index) => !calls[index].reused);
    if (computed.length < 2) continue;
    for (const [before, index] of computed.entries())
      calls[index].repeat = { nth: before + 1, times: computed.length };
  }
}
