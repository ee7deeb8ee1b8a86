// What two neighbouring integers are to each other: an edge, the ends of an interval, a point, or just different.
// The samples say what is possible, and the names and what came before choose among the possibilities.
import type { GraphRules } from "../api/cases.ts";
import { combined, isSame, mostOf, namedBy, rangeOf, valueOf, type Formula, type Range } from "./formula.ts";
import type { Sighting } from "./match.ts";
import { MOST_COUNTED } from "./shape.ts";

export type GraphHabit = { kind: "graph"; nodes: Formula; rules: GraphRules };
export type PairHabit = GraphHabit | { kind: "interval"; gap: bigint } | { kind: "points" | "apart" };

export interface PairSetting {
  ranges: readonly Range[];
  /** The range of the first integer; the second has the next. */
  first: number;
  sightings: [Sighting[], Sighting[]];
  inRows: boolean;
  /** Given if the pairs of all the rows may be drawn together. */
  rowCount?: Formula;
  /** The lengths of the lists and words so far, and the node counts of the graphs so far. */
  listed: Formula[];
  joined: Formula[];
}

type Pair = [number, number];
type Run = { edges: Pair[]; known: bigint[] };

const INTERVAL_NAMES = /^(l r|lo hi|i j|s e|left right|start end|begin end|from to|low high)$/i;
const EDGE_NAMES = /^u v$/i;
const POINT_NAMES = /^(\w*x\d? \w*y\d?|y\d? x\d?|r\d? c\d?|row col\w*)$/i;

/** So many pairs in order are unlikely to be chance. */
const ORDER_EVIDENCE = 3;

export function isDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

function isConnected(nodes: number, edges: Pair[]): boolean {
  const leaders = new Map<number, number>();
  const find = (node: number): number => {
    let leader = node;
    while (leaders.has(leader)) leader = leaders.get(leader)!;
    if (leader !== node) leaders.set(node, leader);
    return leader;
  };
  for (const [u, v] of edges) if (find(u) !== find(v)) leaders.set(find(v), find(u));
  return leaders.size === nodes - 1;
}

function isAcyclic(edges: Pair[]): boolean {
  const [incoming, outgoing] = [new Map<number, number>(), new Map<number, number[]>()];
  for (const [u, v] of edges) {
    incoming.set(v, (incoming.get(v) ?? 0) + 1);
    (outgoing.get(u) ?? outgoing.set(u, []).get(u)!).push(v);
  }
  const free = [...outgoing.keys()].filter((node) => !incoming.has(node));
  for (const node of free)
    for (const next of outgoing.get(node) ?? [])
      if (incoming.set(next, incoming.get(next)! - 1).get(next) === 0) free.push(next);
  return [...incoming.values()].every((left) => left === 0);
}

function graphRules(graphs: { nodes: number; edges: Pair[] }[], isTreeSized: boolean): GraphRules {
  const all = (holds: (edges: Pair[], nodes: number) => boolean): boolean =>
    graphs.every(({ edges, nodes }) => holds(edges, nodes));
  const connected = all((edges, nodes) => isConnected(nodes, edges));
  const ordered = all((edges) => edges.every(([u, v]) => u < v));
  const pointsDown = (edges: Pair[]): boolean => isDistinct(edges.map(([, child]) => child));
  return {
    connected,
    ordered,
    acyclic: !ordered && all(connected && isTreeSized ? pointsDown : isAcyclic),
    loops: !all((edges) => edges.every(([u, v]) => u !== v)),
    repeats: !all((edges) => isDistinct(edges.map(String))),
  };
}

function runsOf([firsts, seconds]: PairSetting["sightings"]): Run[] {
  return firsts.map(({ rows, known }, run) => ({
    known,
    edges: rows.map(([u], row): Pair => [Number(u), Number(seconds[run].rows[row][0])]),
  }));
}

function pointsIn(runs: Run[], { ranges, first, rowCount }: PairSetting): PairHabit | undefined {
  if (rowCount === undefined || namedBy(ranges[first + 1]).includes(first)) return undefined;
  const differ = runs.every(({ edges }) => isDistinct(edges.map(String)));
  return differ && runs.flatMap(({ edges }) => edges).length > 1 ? { kind: "points" } : undefined;
}

export function pairHabit(setting: PairSetting): PairHabit | undefined {
  const { ranges, first, inRows, rowCount, listed, joined } = setting;
  const [a, b] = ranges.slice(first);
  const runs = runsOf(setting.sightings);
  const names = `${a.name} ${b.name}`;
  const [arePoints, areEnds] = [POINT_NAMES.test(names), INTERVAL_NAMES.test(names)];
  // The user may have said it already, as in r=l..N.
  const gap = [0n, 1n].find((each) => isSame(b.min, combined({ range: first }, "+", each)));
  const sameMax = isSame(a.max, b.max) || isSame(a.max, combined(b.max, "-", gap ?? 0n));
  if (!sameMax || (gap === undefined && !isSame(a.min, b.min)))
    return arePoints ? pointsIn(runs, setting) : undefined;

  const pairs = runs.flatMap(({ edges }) => edges);
  const rising = pairs.every(([u, v]) => u <= v);
  const apart = pairs.every(([u, v]) => u !== v);
  const count = a.min === 0n || a.min === 1n ? combined(b.max, "+", 1n - a.min) : undefined;
  // What the two are indexes into, if they are.
  const nodes = rangeOf(count) === undefined ? undefined : count;
  const isAmong = (counts: Formula[]): boolean => counts.some((each) => isSame(each, nodes));
  const isSpan = rising && (areEnds || (isAmong(listed) && !EDGE_NAMES.test(names)));

  if (
    nodes &&
    rowCount !== undefined &&
    gap !== 0n &&
    !isAmong(joined) &&
    mostOf(nodes, ranges) <= MOST_COUNTED
  ) {
    const isTreeSized = isSame(rowCount, combined(nodes, "-", 1n));
    const graphs = runs.map(({ edges, known }) => ({ edges, nodes: Number(valueOf(nodes, known)) }));
    const rules = { ...graphRules(graphs, isTreeSized), fromZero: a.min === 0n };
    const isTree = isTreeSized && rules.connected && !areEnds;
    if (isTree || !(isSpan || arePoints)) return { kind: "graph", nodes, rules };
  }
  if (gap !== undefined) return { kind: "interval", gap };
  if (arePoints) return pointsIn(runs, setting);
  const seemOrdered = rising && pairs.length >= ORDER_EVIDENCE && (inRows || nodes !== undefined);
  if (isSpan || seemOrdered) return { kind: "interval", gap: seemOrdered && apart && !areEnds ? 1n : 0n };
  return apart && nodes !== undefined ? { kind: "apart" } : undefined;
}
