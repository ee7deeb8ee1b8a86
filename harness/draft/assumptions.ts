// What a draft takes on trust, in sentences for the user to hold against the statement.
import { clipped } from "../core/text.ts";
import { listing } from "./code.ts";

import { combined, isSame, type Formula } from "./formula.ts";
import type { Habit } from "./habits.ts";
import type { GraphHabit } from "./pairs.ts";
import type { Recipe } from "./recipe.ts";
import { blocksOf, formsOf, type Item } from "./shape.ts";

function graphText({ nodes, rules }: GraphHabit, [u, v]: string[], edges: Formula | undefined): string {
  const isTree = rules.connected && isSame(edges, combined(nodes, "-", 1n));
  const traits = [
    rules.ordered && `${u} < ${v}`,
    rules.acyclic && (isTree ? "the parent first" : "no directed cycle"),
    !isTree && !rules.loops && !rules.ordered && "no self-loop",
    !isTree && !rules.repeats && "no repeated edge",
  ].filter((trait) => typeof trait === "string");
  const noun = isTree ? "tree" : rules.connected ? "connected graph" : "graph";
  return `${u} ${v} are the edges of a ${noun}${traits.length > 0 ? `, with ${listing(traits, "and")}` : ""}`;
}

function habitText(habit: Habit, names: string[], rowCount: Formula | undefined): string {
  const [name, next] = names;
  switch (habit.kind) {
    case "letters": {
      const marks = Array.from(habit.once, (letter) => `one "${letter}"`);
      return `${name} holds only the characters "${clipped(habit.alphabet, 70)}"${marks.length > 0 ? `, and ${listing(marks, "and")}` : ""}`;
    }
    case "keywords":
      return `${name} is ${clipped(listing(habit.words, "or"), 70)}`;
    case "permutation":
      return `${name} is a permutation`;
    case "parents":
      return `${name} lists the parents of nodes 2, 3 and so on, each lower than its child`;
    case "sorted":
      return `${name} is sorted${habit.strictly ? ", with no two alike" : ""}`;
    case "matrix":
      return `${name} ${listing(
        [habit.symmetric && "is symmetric", habit.diagonal && `has ${habit.diagonal} on its diagonal`].filter(
          (trait) => typeof trait === "string",
        ),
        "and",
      )}`;
    case "graph":
      return graphText(habit, names, rowCount);
    case "interval":
      return `${name} ${habit.gap > 0n ? "<" : "<="} ${next}`;
    case "distinct":
      return `no two values of ${name} are alike`;
    case "points":
      return `no two points ${name} ${next} are alike`;
    case "apart":
      return `${name} and ${next} differ`;
  }
}

/** Each completes "As in every sample, …". `nameOf` names an item that has no range. */
export function assumptionsOf({ shape, habits, ranges }: Recipe, nameOf: (item: Item) => string): string[] {
  return blocksOf(shape).flatMap((block) => {
    const rowCount = block.kind === "line" ? undefined : block.count;
    const forms = formsOf(block);
    const items = forms.flat();
    const fixed = [rowCount, ...items.map(({ count }) => count)].flatMap((count, index) =>
      typeof count === "bigint"
        ? [
            `there are ${count} ${index === 0 ? "lines" : "values"} of ${nameOf(items[Math.max(0, index - 1)])}`,
          ]
        : [],
    );
    const commands =
      forms.length > 1
        ? [
            `a command starts with ${listing(
              forms.map(([tag]) => tag.text!),
              "or",
            )}`,
          ]
        : [];
    const habitual = items.flatMap((item, index) => {
      const habit = habits.get(item);
      // The user said so already.
      if (
        habit?.kind === "interval" &&
        isSame(ranges[item.range! + 1].min, combined({ range: item.range! }, "+", habit.gap))
      )
        return [];
      return habit ? [habitText(habit, items.slice(index, index + 2).map(nameOf), rowCount)] : [];
    });
    return [...fixed, ...commands, ...habitual];
  });
}
