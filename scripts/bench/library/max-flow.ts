// The maximum flow from the first node to the last.
import { maxFlow } from "../../../problems/lib/graphs/max-flow.ts";
import { readGraph } from "../../../problems/lib/graphs/read-graph.ts";
import { readInt } from "../../../problems/lib/reader.ts";
import { print } from "../../../problems/lib/writer.ts";

const graph = readGraph(readInt(), readInt(), { directed: true, firstNode: 0, weighted: true });
print(maxFlow(graph, 0, graph.size - 1).total);
