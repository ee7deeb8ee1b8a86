import fc from "fast-check";
import { expect, test } from "vitest";
import { ascending } from "./order.ts";
import { SortedList } from "./sorted-list.ts";

function naive(compare = ascending) {
  const items = [];
  const rank = (value) => items.filter((item) => compare(item, value) < 0).length;
  const has = (value) => items.some((item) => compare(item, value) === 0);
  return {
    items,
    rank,
    has,
    add: (value) => void items.splice(rank(value), 0, value),
    delete: (value) => has(value) && items.splice(rank(value), 1).length > 0,
    floor: (value) => items.findLast((item) => compare(item, value) <= 0),
    lower: (value) => items.findLast((item) => compare(item, value) < 0),
    ceiling: (value) => items.find((item) => compare(item, value) >= 0),
    higher: (value) => items.find((item) => compare(item, value) > 0),
  };
}

function agree(calls, compare?) {
  const [list, model] = [new SortedList(compare), naive(compare)];
  const seen = calls.map(([name, value, rank]) => [list[name](value), list.at(rank), list.size].join());
  const wanted = calls.map(([name, value, rank]) =>
    [model[name](value), model.items.at(rank), model.items.length].join(),
  );
  return seen.every((line, index) => line === wanted[index]) && [...list].join() === model.items.join();
}

const QUESTIONS = ["has", "rank", "floor", "lower", "ceiling", "higher"];
const call = (changes, value, size) =>
  fc.tuple(
    fc.oneof(fc.constantFrom(...changes), fc.constantFrom(...QUESTIONS)),
    value,
    fc.integer({ min: -size, max: size }),
  );

test.each([
  ["numbers", fc.nat(9), undefined],
  ["BigInts", fc.bigInt(8n, 12n), undefined],
  ["strings", fc.constantFrom("", "a", "ab", "b", "10", "9"), undefined],
  ["pairs, by a comparator", fc.tuple(fc.nat(2), fc.nat(2)), (a, b) => b[0] - a[0] || a[1] - b[1]],
])("a list of %s agrees with an array", (_, value, compare) => {
  const calls = fc.array(call(["add", "add", "delete"], value, 9), { size: "medium" });
  expect(
    fc.check(
      fc.property(calls, (each) => agree(each, compare)),
      { numRuns: 40 },
    ).counterexample,
  ).toBeNull();
});

test.each([2, 40, 2000])(
  "so does one of values up to %i that splits into blocks and drains again",
  (most) => {
    const growing = fc.sample(call(["add"], fc.noBias(fc.nat(most)), 1200), 2400);
    const draining = growing
      .toReversed()
      .map(([name, ...rest]) => [name === "add" ? "delete" : name, ...rest]);
    const fromTheFront = draining.toSorted((a, b) => a[1] - b[1]);
    expect(agree([...growing, ...draining, ...growing, ...fromTheFront])).toBe(true);
  },
);

test("refuses a fractional rank", () => {
  expect(() => new SortedList().at(1.5)).toThrow("rank 1.5 is not an integer");
});
