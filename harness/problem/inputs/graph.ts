// Graphs for `random.graph`. Each edge is chosen as two nodes, and a choice that breaks a rule, as shrinking
// often makes one, gives way to the first pair still free. So any choices at all give a legal graph.
import type { GraphRules } from "../../base/api/random.ts";
import type { Chooser } from "./choices.ts";
import { Unmet, type Dice, type Style } from "./dice.ts";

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
    throw new Unmet(`a graph of ${nodes} nodes does not hold ${edges} edges`);
  if (connected && edges < nodes - 1) throw new Unmet(`${edges} edges do not connect ${nodes} nodes`);
}

/** Renumbers all but node 1, since a solution must not be able to count on a parent being lower than its child. */
function shuffledLabels(nodes: number, choose: (max: number) => number, chooser: Chooser): Int32Array {
  const labels = new Int32Array(nodes + 1).map((_, node) => node);
  chooser.list(Math.max(0, nodes - 1), (index) => {
    const node = index + 2;
    const other = node + 1 - choose(index + 1);
    labels[node] = labels[other];
    labels[other] = node;
  });
  return labels;
}

export function randomGraph(
  dice: Dice,
  chooser: Chooser,
  nodes: number,
  edges: number,
  rules: GraphRules,
): Edge[] {
  const loops = rules.loops === true && !rules.acyclic;
  checkRoom(nodes, edges, { ...rules, loops });
  const outline = OUTLINES[dice.style]?.(nodes);
  const choose = (max: number, outlined?: number): number =>
    chooser.number(1, max, () => outlined ?? dice.uniform(1, max));
  /** A choice that an outline leaves at its simplest. */
  const vary = (max: number): number => choose(max, outline && 1);

  // Most edges of most graphs span them, and an array holds those far more cheaply than a set.
  const parents = new Int32Array(nodes + 1);
  const others = new Set<number>();
  const isFree = (low: number, high: number): boolean =>
    (low !== high || loops) &&
    (rules.repeats === true || (parents[high] !== low && !others.has(low * nodes + high)));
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
  const pointsUp = rules.ordered || rules.acyclic;
  const chosen = chooser.list(edges, (index): Edge => {
    const outlined = outline?.next().value;
    if (index < spanning) {
      const child = index + 2;
      const parent = (parents[child] = choose(index + 1, outlined?.[0]));
      return pointsUp || vary(2) === 1 ? [parent, child] : [child, parent];
    }
    const u = choose(nodes, outlined?.[0]);
    const v = choose(nodes, outlined?.[1]);
    const edge: Edge = u < v ? [u, v] : [v, u];
    const free = isFree(...edge) ? edge : freePair();
    if (!rules.repeats) others.add(free[0] * nodes + free[1]);
    return pointsUp || u <= v ? free : [free[1], free[0]];
  });

  const isShuffled = !rules.ordered && (rules.connected || rules.acyclic);
  const labels = isShuffled ? shuffledLabels(nodes, vary, chooser) : undefined;
  const label = (node: number): number => (labels?.[node] ?? node) - (rules.fromZero ? 1 : 0);
  for (const edge of chosen) {
    edge[0] = label(edge[0]);
    edge[1] = label(edge[1]);
  }
  return chosen;
}
