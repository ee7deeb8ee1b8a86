import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../scripts/testing/graphs.ts";
import { TwoSat } from "./two-sat.ts";

test("finds values exactly when trying them all does", () => {
  const clause = fc.tuple(fc.nat(4), fc.boolean(), fc.nat(4), fc.boolean());
  fc.assert(
    fc.property(fc.array(clause, { maxLength: 20, size: "max" }), (clauses) => {
      const holds = (values) =>
        clauses.every(([a, aValue, b, bValue]) => values[a] === aValue || values[b] === bValue);
      const formula = new TwoSat(5);
      for (const each of clauses) formula.either(...each);
      const values = formula.solve();
      const isPossible = range(32).some((bits) => holds(range(5).map((at) => ((bits >> at) & 1) === 1)));
      expect(values && holds(values)).toBe(isPossible ? true : undefined);
    }),
  );
});

test("refuses an unknown variable", () => {
  expect(() => new TwoSat(2).either(0, true, 2, true)).toThrow("variable 2");
});
