import fc from "fast-check";
import { expect, test } from "vitest";
import { sha256 } from "../files/hash.ts";
import { Recorder } from "./choices.ts";
import { generateInput } from "./random.ts";

const plans = fc.record({
  seed: fc.string(),
  style: fc.constantFrom("tiny", "modest", "edges", "uniform", "highest", "lowest", "rising", "falling"),
  growth: fc.constantFrom("small", 0, 5, Infinity),
});

function everything(random) {
  const n = random.size(1, 30);
  return [
    n,
    random.ints(n, -5, 1e12),
    random.distinct(n, -10, 19),
    random.permutation(n),
    random.string(n, "가b"),
    random.tree(n).flat(),
    ...random.grid(2, n, () => random.pick([3, 4])),
  ];
}

function isLegal(text) {
  const lines = text.split("\n");
  const [[n], ints, distinct, permutation, , edges, row] = lines.map((line) =>
    line.split(" ").filter(Boolean).map(Number),
  );
  const within = (values, min, max) =>
    values.length === n && values.every((value) => Number.isInteger(value) && value >= min && value <= max);
  const isTree =
    edges.length === 2 * n - 2 &&
    edges.every((node, at) => (at % 2 ? node === (at + 3) / 2 : node >= 1 && node < edges[at + 1]));
  const areDistinct = [distinct, permutation].every((values) => new Set(values).size === n);
  return (
    isTree &&
    areDistinct &&
    within(ints, -5, 1e12) &&
    within(distinct, -10, 19) &&
    within(permutation, 1, n) &&
    within(row, 3, 4) &&
    new RegExp(`^[가b]{${n}}$`).test(lines[4])
  );
}

test("every helper keeps its promise in every style, and a recording replays to the same input", () => {
  fc.assert(
    fc.property(plans, (plan) => {
      const recorder = new Recorder();
      const input = generateInput(everything, plan, recorder);
      expect(isLegal(input)).toBe(true);
      expect(generateInput(everything, plan)).toBe(input);
      expect(generateInput(everything, { ...plan, seed: "other" }, new Recorder(recorder.tape))).toBe(input);
    }),
  );
});

test("any tape at all replays to a legal input", () => {
  const number = fc.record({ value: fc.integer({ min: -40, max: 40 }), simplest: fc.constant(0) });
  const tape = fc.array(fc.oneof(number, fc.record({ items: fc.array(fc.array(number)) })));
  fc.assert(
    fc.property(tape, plans, (choices, plan) => {
      expect(isLegal(generateInput(everything, plan, new Recorder(choices)))).toBe(true);
    }),
  );
});

test.each([
  () => [[1, undefined]],
  () => [[[1]]],
  () => "1",
  (random) => [random.int(2, 1)],
  (random) => [random.distinct(3, 1, 2)],
])("broken generator %# is an error", (generator) => {
  expect(() => generateInput(generator, { seed: "", style: "uniform", growth: 0 })).toThrow(/must|not/);
});

// Users' generated.json files hold hashes of these sequences, so they can never change.
test.each([
  ["tiny", "89633a80291e6959"],
  ["modest", "76e89f87943dd22a"],
  ["edges", "834c57f3f68d05ba"],
  ["uniform", "66e77fd7e15ae44f"],
  ["highest", "75c9378851d79e41"],
  ["lowest", "151b34232ba45c83"],
  ["rising", "85c5e612b4a6e647"],
  ["falling", "685a825b8e500246"],
])("the released sequences stay as they are: %s", (style, hash) => {
  const generator = (random) => [
    ...everything(random),
    random.size(2, 50, 4),
    random.array(5, () => random.int(-1e15, 1e15)),
    random.string(9),
  ];
  const inputs = ["small", 0, 5, Infinity].map((growth) =>
    generateInput(generator, { seed: "pin", style, growth }),
  );
  expect(sha256(inputs).slice(0, 16)).toBe(hash);
});
