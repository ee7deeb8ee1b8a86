import fc from "fast-check";
import { expect, test } from "vitest";
import { ascending } from "../order.ts";
import { compress } from "./compress.ts";

test("ranks numbers, BigInts and strings", () => {
  const kinds = [fc.nat(12), fc.maxSafeInteger(), fc.bigInt(-3n, 12n), fc.string({ maxLength: 1 })];
  fc.assert(
    fc.property(fc.oneof(...kinds.map((kind) => fc.array(kind))), (values) => {
      const distinct = [...new Set(values)].sort(ascending);
      expect(compress(values)).toEqual({
        distinct,
        ranks: Int32Array.from(values, (value) => distinct.indexOf(value)),
      });
    }),
  );
});
