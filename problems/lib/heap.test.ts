import fc from "fast-check";
import { expect, test } from "vitest";
import { Heap, PriorityQueue } from "./heap.ts";
import { ascending } from "./order.ts";

/** A value is pushed and a null pops. The end drains the queue, and pops once more. */
const scripts = (value) =>
  fc
    .array(fc.option(value, { freq: 4 }), { size: "medium" })
    .map((steps) => [...steps, ...steps.map(() => null), null]);

function naive(steps, compare) {
  const items = [];
  return steps.map((step) =>
    step === null ? [items.sort(compare)[0], items.shift(), items.length] : items.push(step),
  );
}

test.each([
  ["numbers", fc.integer({ min: -20, max: 20 }), undefined],
  ["BigInts", fc.bigInt(), undefined],
  ["strings", fc.string(), undefined],
  ["pairs, by a comparator", fc.tuple(fc.nat(5), fc.nat(5)), (a, b) => b[0] - a[0] || a[1] - b[1]],
])("a Heap of %s gives what sorting gives", (_, value, compare) => {
  fc.assert(
    fc.property(scripts(value), (steps) => {
      const heap = new Heap(compare);
      const seen = steps.map((step) =>
        step === null ? [heap.peek(), heap.pop(), heap.size] : (heap.push(step), heap.size),
      );
      expect(seen).toEqual(naive(steps, compare ?? ascending));
    }),
    { numRuns: 50 },
  );
});

test("a PriorityQueue keeps each item with its priority", () => {
  const priority = fc.oneof(fc.nat(9), fc.maxSafeInteger(), fc.constantFrom(0.5, Infinity, -Infinity));
  fc.assert(
    fc.property(scripts(priority), (steps) => {
      const queue = new PriorityQueue();
      const seen = steps.map((step) =>
        step === null
          ? [queue.peekPriority(), queue.pop()?.step, queue.size]
          : (queue.push({ step }, step), queue.size),
      );
      expect(seen).toEqual(naive(steps, ascending));
    }),
  );
});

test.each([NaN, undefined, "1", 1n])("the priority %s is refused", (priority) => {
  expect(() => new PriorityQueue().push("item", priority)).toThrow("push(item, priority)");
});
