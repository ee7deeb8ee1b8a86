// Graphs for `random.graph`. Each edge is chosen as two nodes, and a choice that breaks a rule, as shrinking
// often makes one, gives way to the first pair still free. So any choices at all give a legal graph.
import type { GraphRules, Random } from "../api/cases.ts";
import type { Chooser } from "./choices.ts";
import type { Dice, Style } from "./dice.ts";

type Edge = [number, number];

/** A star on node 1, then one on node 2, and so on: the widest graph with so many edges. */
function* stars(nodes: number): Generator<Edge, undefined> {
  for (let u = 1; u < nodes; u++) for (let v = u + 1; v <= nodes; v++) yield [u, v];
}

/** A path, then its shortest shortcuts: the deepest graph with so many edges. */
function* paths(nodes: number): Generator<Edge, undefined> {
  for (let step = 1; step < nodes; step++) for (let u = 1; u + step <= nodes; u++) yield [u, u + step];
}

const OUTLINES: Partial<Record<Style, typeof stars>> = {
  highest: paths,
  rising: paths,
  lowest: stars,
  falling: stars,
};

function checkRoom(nodes: number, edges: number, { connected, loops, repeats }: GraphRules): void {
  const pairs = (nodes * (nodes - 1)) / 2 + (loops ? nodes : 0);
  if (edges > (repeats && pairs > 0 ? Infinity : pairs))
    throw new Error(`a graph of ${nodes} nodes does not hold ${edges} edges`);
  if (connected && edges < nodes - 1) throw new Error(`${edges} edges do not connect ${nodes} nodes`);
}

export function randomGraph(
  { dice, chooser, random }: { dice: Dice; chooser: Chooser; random: Random },
  nodes: number,
  edges: number,
  rules: GraphRules,
): Edge[] {
  const loops = rules.loops && !rules.acyclic;
  checkRoom(nodes, edges, { ...rules, loops });
  const outline = OUTLINES[dice.style]?.(nodes);
  const choose = (max: number, outlined?: number): number =>
    chooser.number(1, max, () => outlined ?? dice.uniform(1, max));

  const taken = new Set<number>();
  const keyOf = (u: number, v: number): number => Math.min(u, v) * (nodes + 1) + Math.max(u, v);
  const isFree = (u: number, v: number): boolean => (u !== v || !!loops) && !taken.has(keyOf(u, v));
  const spare = stars(nodes);
  let spareLoop = 0;
  function freePair(): Edge {
    for (let next = spare.next(); !next.done; next = spare.next())
      if (isFree(...next.value)) return next.value;
    if (rules.repeats) return [1, 2];
    do spareLoop++;
    while (!isFree(spareLoop, spareLoop));
    return [spareLoop, spareLoop];
  }

  const spanning = rules.connected ? nodes - 1 : 0;
  const chosen = chooser.list(edges, (index): Edge => {
    const outlined = outline?.next().value;
    let [u, v] =
      index < spanning
        ? [choose(index + 1, outlined?.[0]), index + 2]
        : [choose(nodes, outlined?.[0]), choose(nodes, outlined?.[1])];
    if (!isFree(u, v)) [u, v] = freePair();
    if (!rules.repeats) taken.add(keyOf(u, v));
    if (rules.ordered || rules.acyclic) return u < v ? [u, v] : [v, u];
    return index < spanning && choose(2, outlined && 1) === 2 ? [v, u] : [u, v];
  });

  // So far a parent is lower than its child, which a solution must not be able to count on.
  const shuffled = !rules.ordered && (rules.connected || rules.acyclic) && nodes > 0;
  const order = shuffled ? random.permutation(nodes - 1) : undefined;
  const label = (node: number): number =>
    (order && node > 1 ? order[node - 2] + 1 : node) - (rules.fromZero ? 1 : 0);
  return chosen.map(([u, v]) => [label(u), label(v)]);
}
