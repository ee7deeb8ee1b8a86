// Each wrong program here passes inputs of even chance. The small inputs must catch it, and shrink its failure.
import { expect, test } from "vitest";
import { searchTapes } from "../../verdict/stress/tape-search.ts";
import { Recorder } from "./choices.ts";
import { completed } from "../cases/described.ts";
import { generateInput } from "./random.ts";
import { smallPlan } from "./plans.ts";

const argumentsOf = (text) => text.trimEnd().split("\n").map(JSON.parse);
const generatorOf = (...each) =>
  completed({ input: (io) => each.map((one) => io.json(() => one(io))) }).random!;
const made = (generator, style, growth) =>
  argumentsOf(generateInput(generator, { seed: "", style, growth }))[0];

async function shrunk(generator, plan, fails) {
  const replay = async (tape?) => {
    const recorder = new Recorder(tape);
    return { input: generateInput(generator, plan, recorder), tape: recorder.tape };
  };
  let left = 3000;
  const { input } = await searchTapes(await replay(), {
    replay: (tape) => replay(tape).catch(() => undefined),
    fails: async (text) => left-- > 0 && fails(...argumentsOf(text)),
    exhausted: () => left <= 0,
  });
  return argumentsOf(input);
}

function network(io) {
  const n = io.length(1, 200);
  return io.grid(n, n, [0, 1], { symmetric: true, diagonal: 1 });
}

/** Whether a union-find still has a node that does not point straight at its root. */
function needsLastFind(matrix) {
  const parents = matrix.map((_, node) => node);
  const find = (node) => (parents[node] === node ? node : (parents[node] = find(parents[node])));
  matrix.forEach((row, i) =>
    row.forEach((cell, j) => {
      if (!cell || i >= j) return;
      const [a, b] = [find(i), find(j)];
      parents[Math.max(a, b)] = Math.min(a, b);
    }),
  );
  return parents.some((parent) => parents[parent] !== parent);
}

test.each([
  [
    "an exact sum far from 0",
    [(io) => io.ints([1, 1e5], 1e6, 1e9), (io) => io.int(1, 2e9)],
    (values, target) => values.some((a, i) => values.some((b, j) => i < j && a + b === target)),
    [[1e6, 1e6], 2e6],
  ],
  [
    "a near miss between arguments",
    [(io) => io.int(1e6, 1e9), (io) => io.int(1e6, 1e9)],
    (a, b) => a === b + 1,
    [1e6 + 1, 1e6],
  ],
  ["a square", [(io) => io.int(1e5, 1e12)], (n) => Number.isInteger(Math.sqrt(n)), [expect.any(Number)]],
  [
    "a word that objects inherit",
    [(io) => io.rows([1, 1000], () => io.word([1, 20], "a-z"))],
    (words) => words.some((word) => word in {}),
    [["constructor"]],
  ],
  [
    "a word that Number reads",
    [(io) => io.word([1, 8], "a-zA-Z0-9")],
    (word) => word.length === 4 && !Number.isNaN(Number(word)) && /\D/.test(word),
    [expect.stringMatching(/^\w{4}$/)],
  ],
  ["a doubled space", [(io) => io.word([1, 200], "a-zA-Z0-9 ")], (text) => /\S {2}\S/.test(text), ["a  a"]],
  [
    "a long balanced word",
    [(io) => io.word([8, 1000], "()[]{}")],
    (text) =>
      new Set(text).size === 6 &&
      Array.from(text).reduce((rest) => rest.replace(/\(\)|\[]|{}/, ""), text) === "",
    [expect.stringMatching(/^.{8,10}$/)],
  ],
  ["a lone space", [(io) => io.word([1, 200], "a-zA-Z ")], (text) => text === " ", [" "]],
  [
    "a long prefix of another word",
    [(io) => io.rows([1, 1e6], () => io.word([6, 20], "0-9", { distinct: true }))],
    (words) => words.some((a) => words.some((b) => a !== b && b.startsWith(a))),
    [expect.toSatisfy((words) => words.toSorted().join() === "000000,0000000")],
  ],
  [
    "a mirrored list",
    [(io) => io.ints([6, 1000], 1, 1e9)],
    (values) => new Set(values).size > 2 && String(values) === String(values.toReversed()),
    [expect.objectContaining({ length: 6 })],
  ],
  ["a sparse network", [network], needsLastFind, [expect.toSatisfy((matrix) => matrix.length <= 5)]],
])("%s is found, and shrinks", async (_name, description, fails, least) => {
  const generator = generatorOf(...description);
  const plans = Array.from({ length: 1000 }, (_, index) => smallPlan(1, index));
  const plan = plans.find((each) => fails(...argumentsOf(generateInput(generator, each))));
  expect(plan).toBeDefined();
  expect(await shrunk(generator, plan, fails)).toEqual(least);
});

test("a failure on a large grid shrinks to a few rows", async () => {
  const fails = (matrix) => matrix.some((row) => row.filter(Boolean).length > 4);
  const [matrix] = await shrunk(generatorOf(network), { seed: "", style: "uniform", growth: 40 }, fails);
  expect(matrix).toHaveLength(5);
});

test("the largest words and lists nest, mirror, repeat and share their prefixes", () => {
  const word = generatorOf((io) => io.word([1, 1000], "a-z"));
  expect(made(word, "nested", Infinity)).toMatch(/^a{500}b{500}$/);
  expect(made(word, "periodic", Infinity)).toMatch(/^(.{2,5})\1+.{0,4}$/);
  expect(made(word, "runs", Infinity).match(/(.)\1*/g).length).toBeLessThan(502);
  const mirrored = [...made(word, "mirrored", Infinity)];
  expect([mirrored.toReversed(), new Set(mirrored).size]).toEqual([mirrored, 26]);
  expect(
    made(
      generatorOf((io) => io.ints(5, 1, 9)),
      "nested",
      0,
    ),
  ).toEqual([1, 5, 9, 5, 1]);
  const words = generatorOf((io) => io.rows(3, () => io.word(4, "ab", { distinct: true })));
  expect(made(words, "lowest", 0)).toEqual(["aaaa", "aaab", "aaba"]);
});
