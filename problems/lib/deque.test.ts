import fc from "fast-check";
import { expect, test } from "vitest";
import { Deque } from "./deque.ts";

const item = fc.oneof(fc.integer(), fc.string(), fc.array(fc.nat(), { maxLength: 2 }));
const call = fc.oneof(
  fc.tuple(fc.constantFrom("push", "unshift"), fc.array(item, { maxLength: 3 })),
  fc.tuple(fc.constantFrom("pop", "shift"), fc.constant([])),
  fc.tuple(fc.constant("at"), fc.tuple(fc.integer({ min: -9, max: 9 }))),
);

test("answers every call as an array does", () => {
  fc.assert(
    fc.property(fc.array(item), fc.array(call, { size: "medium" }), (first, calls) => {
      const play = (queue) => [
        calls.map(([name, values]) => [queue[name](...values), queue.length]),
        [...queue],
      ];
      expect(play(new Deque(first))).toEqual(play([...first]));
    }),
  );
});

test("a loop visits what it pushes, and setting the length to 0 clears", () => {
  const queue = new Deque([1]);
  for (const value of queue) if (value < 5) queue.push(value + 1);
  expect([...queue]).toEqual([1, 2, 3, 4, 5]);
  queue.length = 0;
  queue.push(6);
  expect([...queue]).toEqual([6]);
});

test("refuses a fractional index", () => {
  expect(() => new Deque([1, 2]).at(0.5)).toThrow("index 0.5 is not an integer");
});
