// The distance from node 1 to every node of a directed graph, or -1.
import { dijkstra } from "../../../problems/lib/graphs/dijkstra.ts";
import { readGraph } from "../../../problems/lib/graphs/read-graph.ts";
import { readInt } from "../../../problems/lib/reader.ts";
import { print } from "../../../problems/lib/writer.ts";

const graph = readGraph(readInt(), readInt(), { directed: true, firstNode: 1, weighted: true });
for (const distance of dijkstra(graph, 0).distances) print(distance < Infinity ? distance : -1);
