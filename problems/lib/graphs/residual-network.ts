// What maxFlow and minCostFlow work on: each edge as two opposite arcs, and the room left in each.
import { checkIndex } from "../bounds.ts";
import { Graph } from "./graph.ts";

/** Stands in for any larger capacity, Infinity included, so that the room in an arc stays exact. */
const UNLIMITED = 0x10_0000_0000_0000; // 2^52

export class ResidualNetwork {
  readonly starts: Int32Array;
  readonly targets: Int32Array;
  readonly room: Float64Array;
  /** Each arc's opposite. */
  readonly twins: Int32Array;
  /** For each edge, the arc that points the same way. */
  readonly forwardArcs: Int32Array;
  total = 0;
  private readonly capacities: Float64Array;

  constructor(graph: Graph, capacities: ArrayLike<number>, source: number, sink: number) {
    const { size, edges, directed } = graph;
    checkIndex(source, size, "source");
    checkIndex(sink, size, "sink");
    if (source === sink) throw new RangeError(`The source and the sink are both ${source}`);
    this.capacities = edges.weights.map((_, edge) => {
      if (!(capacities[edge] >= 0)) throw new RangeError(`Edge ${edge} has the capacity ${capacities[edge]}`);
      return Math.min(capacities[edge], UNLIMITED);
    });
    // With each edge's number as its weight, an arc tells which edge it came from.
    const numbers = edges.weights.map((_, edge) => edge);
    const { starts, targets, weights: edgeOf } = new Graph(size, { ...edges, weights: numbers }, false);
    this.starts = starts;
    this.targets = targets;
    const room = (this.room = new Float64Array(targets.length));
    const twins = (this.twins = new Int32Array(targets.length));
    const forwardArcs = (this.forwardArcs = new Int32Array(edges.from.length).fill(-1));
    for (let arc = 0; arc < targets.length; arc++) {
      const edge = edgeOf[arc] | 0;
      const twin = forwardArcs[edge];
      if (twin < 0 || targets[arc] === edges.to[edge]) forwardArcs[edge] = arc;
      if (twin < 0) continue;
      twins[arc] = twin;
      twins[twin] = arc;
      room[forwardArcs[edge]] = this.capacities[edge];
      if (!directed) room[twins[forwardArcs[edge]]] = this.capacities[edge];
    }
  }

  /** Sends as much as fits along a path of arcs, up to `limit`, and returns the amount. */
  send(path: number[], limit: number): number {
    const { room, twins } = this;
    let amount = limit;
    for (const arc of path) amount = Math.min(amount, room[arc]);
    for (const arc of path) {
      room[arc] -= amount;
      room[twins[arc]] += amount;
    }
    this.total += amount;
    if (this.total >= UNLIMITED) throw new RangeError("The flow is unlimited, or too large: it reached 2^52");
    return amount;
  }

  /** The flow along each edge, negative where it runs against an undirected one. */
  flows(): Float64Array {
    return this.capacities.map((capacity, edge) => capacity - this.room[this.forwardArcs[edge]]);
  }
}
