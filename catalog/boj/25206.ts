import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

const POINTS = new Map([
  ["F", 0],
  ["D0", 1],
  ["D+", 1.5],
  ["C0", 2],
  ["C+", 2.5],
  ["B0", 3],
  ["B+", 3.5],
  ["A0", 4],
  ["A+", 4.5],
]);

export default defineProblem({
  title: "너의 평점은",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 1024,
  tolerance: 1e-4,
  samples: [
    {
      input: [
        "ObjectOrientedProgramming1 3.0 A+",
        "IntroductiontoComputerEngineering 3.0 A+",
        "ObjectOrientedProgramming2 3.0 A0",
        "CreativeComputerEngineeringDesign 3.0 A+",
        "AssemblyLanguage 3.0 A+",
        "InternetProgramming 3.0 B0",
        "ApplicationProgramminginJava 3.0 A0",
        "SystemProgramming 3.0 B0",
        "OperatingSystem 3.0 B0",
        "WirelessCommunicationsandNetworking 3.0 C+",
        "LogicCircuits 3.0 B0",
        "DataStructure 4.0 A+",
        "MicroprocessorApplication 3.0 B+",
        "EmbeddedSoftware 3.0 C0",
        "ComputerSecurity 3.0 D+",
        "Database 3.0 C+",
        "Algorithm 3.0 B0",
        "CapstoneDesigninCSE 3.0 B+",
        "CompilerDesign 3.0 D0",
        "ProblemSolving 4.0 P",
      ].join("\n"),
      answer: "3.284483",
    },
    {
      input: [
        "BruteForce 3.0 F",
        "Greedy 1.0 F",
        "DivideandConquer 2.0 F",
        "DynamicProgramming 3.0 F",
        "DepthFirstSearch 4.0 F",
        "BreadthFirstSearch 3.0 F",
        "ShortestPath 4.0 F",
        "DisjointSet 2.0 F",
        "MinimumSpanningTree 2.0 F",
        "TopologicalSorting 1.0 F",
        "LeastCommonAncestor 2.0 F",
        "SegmentTree 4.0 F",
        "EulerTourTechnique 3.0 F",
        "StronglyConnectedComponent 2.0 F",
        "BipartiteMatching 2.0 F",
        "MaximumFlowProblem 3.0 F",
        "SuffixArray 1.0 F",
        "HeavyLightDecomposition 4.0 F",
        "CentroidDecomposition 3.0 F",
        "SplayTree 1.0 F",
      ].join("\n"),
      answer: "0.000000",
    },
  ],
  input(io) {
    const courses = io.rows(20, () => {
      io.word([1, 50], "a-zA-Z0-9", { distinct: true });
      const credits = Number(io.oneOf(["1.0", "2.0", "3.0", "4.0"]));
      return { credits, grade: io.oneOf(["P", ...POINTS.keys()]) };
    });
    const graded = courses.filter(({ grade }) => grade !== "P");
    io.require(graded.length > 0, "every grade is P");
    return graded;
  },
  answer(graded) {
    const points = sum(graded.map(({ credits, grade }) => credits * POINTS.get(grade)!));
    return (points / sum(graded.map(({ credits }) => credits))).toFixed(6);
  },
});
