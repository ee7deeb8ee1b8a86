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
  // A function that ever gives two results for the same arguments depends on more than them.
  const stateful = new Set(
    groups
      .filter((group) => group.some((index) => calls[index].result !== calls[group[0]].result))
      .map(([first]) => calls[first].name),
  );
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
