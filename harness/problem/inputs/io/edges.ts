// The rules of a graph: how they are checked, and how the edges that `random.graph` lacks are drawn.
import type { EdgeRules, ParentRules } from "../../../base/api/io.ts";
import type { Random } from "../../../base/api/random.ts";

type Edges = readonly (readonly number[])[];

export function withNumbers(ends: number[], rest: unknown): number[] {
  return rest === undefined ? ends : ends.concat([rest].flat().filter((each) => typeof each === "number"));
}

/** Takes nodes away while any has no arrow into it. */
function hasCycle(nodes: number, edges: Edges): boolean {
  const arrowsIn = new Int32Array(nodes + 1);
  const targets = Array.from(arrowsIn, (): number[] => []);
  for (const [u, v] of edges) {
    targets[u].push(v);
    arrowsIn[v]++;
  }
  const free = [...arrowsIn.keys()].filter((node) => arrowsIn[node] === 0);
  for (const node of free)
    for (const target of targets[node]) if (--arrowsIn[target] === 0) free.push(target);
  return free.length <= nodes;
}

export function brokenEdgeRule(nodes: number, edges: Edges, rules: EdgeRules): string | undefined {
  const leaders = new Int32Array(nodes + 1).map((_, node) => node);
  function leaderOf(node: number): number {
    while (leaders[node] !== node) node = leaders[node] = leaders[leaders[node]];
    return node;
  }
  const seen = new Set<number>();
  let parts = nodes;
  for (const [u, v] of edges) {
    if (u === v && !rules.loops) return `the edge ${u} ${v} is a loop`;
    if (u > v && rules.ordered) return `the edge ${u} ${v} does not have its lower node first`;
    const key = u < v || rules.directed ? u * (nodes + 1) + v : v * (nodes + 1) + u;
    if (seen.has(key)) return `the edge ${u} ${v} occurs twice`;
    if (!rules.repeats) seen.add(key);
    const [mine, theirs] = [leaderOf(u), leaderOf(v)];
    if (mine !== theirs) parts--;
    leaders[mine] = theirs;
  }
  if (rules.connected && parts > 1) return "the graph is not connected";
  return rules.acyclic && hasCycle(nodes, edges) ? "the edges form a cycle" : undefined;
}

/** The most edges that need not repeat. */
export function roomFor(nodes: number, { directed, acyclic, ordered, loops }: EdgeRules): number {
  return nodes * (nodes - 1) * (directed && !acyclic && !ordered ? 1 : 0.5) + (loops && !acyclic ? nodes : 0);
}

export function drawEdges(random: Random, nodes: number, count: number, rules: EdgeRules): number[][] {
  const oneWay = roomFor(nodes, { ...rules, directed: false });
  if (rules.repeats || roomFor(nodes, rules) === oneWay) return random.graph(nodes, count, rules);
  // Some pairs are joined both ways.
  const least = Math.max(0, count - oneWay);
  const spare = rules.connected ? count - nodes + 1 : count;
  const doubled = random.int(least, Math.max(least, Math.min(spare, count >> 2)));
  const edges = random.graph(nodes, count - doubled, rules);
  const back = edges.filter(([u, v]) => u !== v).slice(0, doubled);
  return [...edges, ...back.map(([u, v]) => [v, u])];
}

export function brokenParentRule(parents: number[], nodes: number, rules: ParentRules): string | undefined {
  const first = rules.fromZero ? 0 : 1;
  const firstListed = first + nodes - parents.length;
  const edges = parents
    .map((parent, index) => [parent, firstListed + index])
    .filter(([parent]) => parent !== rules.root);
  if (edges.length !== nodes - 1) return `exactly one node must have ${rules.root} for a parent`;
  if (edges.some(([parent]) => parent < first || parent >= first + nodes)) return "a parent is not a node";
  if (rules.ordered && edges.some(([parent, child]) => parent >= child))
    return "a parent is not lower than its child";
  return brokenEdgeRule(nodes, edges, { connected: true }) && "the parents do not form a tree";
}

export function drawParents(
  random: Random,
  nodes: number,
  { root, ordered, fromZero }: ParentRules,
): number[] {
  const edges = random.graph(nodes, nodes - 1, { connected: true, acyclic: true, ordered });
  // Those edges lead from node 1, which trades places with the root.
  const top = root === undefined || ordered ? 1 : random.int(1, nodes);
  const label = (node: number): number => (node === 1 ? top : node === top ? 1 : node);
  const parents = Array<number>(nodes).fill(root ?? 0);
  for (const [parent, child] of edges) parents[label(child) - 1] = label(parent) - (fromZero ? 1 : 0);
  return root === undefined ? parents.slice(1) : parents;
}
