import fc from "fast-check";
import { expect, test } from "vitest";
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
