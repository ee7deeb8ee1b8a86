import fc from "fast-check";
import { expect, test } from "vitest";
import { SparseTable } from "./sparse-table.ts";

test("finds the leftmost minimum of any range", () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(5), { minLength: 1, maxLength: 33, size: "max" }),
      fc.nat(),
      fc.nat(),
      (values, a, b) => {
        const table = new SparseTable([...values.keys()], (left, right) =>
          values[right] < values[left] ? right : left,
        );
        const [from, last] = [a % values.length, b % values.length].sort((x, y) => x - y);
        expect(table.query(from, last + 1)).toBe(
          values.indexOf(Math.min(...values.slice(from, last + 1)), from),
        );
      },
    ),
  );
});

test("refuses an empty range", () => {
  expect(() => new SparseTable([1, 2], Math.min).query(1, 1)).toThrow("[1, 1) is empty");
});
