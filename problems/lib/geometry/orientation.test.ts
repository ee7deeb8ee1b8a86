import fc from "fast-check";
import { expect, test } from "vitest";
import { orientation } from "./orientation.ts";

function naive(...points) {
  const [ax, ay, bx, by, cx, cy] = points.flat().map(BigInt);
  return Math.sign(Number(ax * by + bx * cy + cx * ay - ay * bx - by * cx - cy * ax));
}
const pairs = (most) =>
  fc.tuple(fc.integer({ min: -most, max: most }), fc.integer({ min: -most, max: most }));

test("agrees with BigInt on points that are almost or exactly in line", () => {
  const sizes = fc.constantFrom(3, 1e8, 1e9, 2 ** 51);
  fc.assert(
    fc.property(
      sizes.chain((most) => fc.tuple(pairs(most), pairs(most), pairs(1))),
      ([a, [dx, dy], [nudgeX, nudgeY]]) => {
        const b = [a[0] + dx, a[1] + dy];
        const c = [b[0] + dx + nudgeX, b[1] + dy + nudgeY];
        return Object.is(orientation(a, b, c), naive(a, b, c));
      },
    ),
    { numRuns: 2000 },
  );
  expect(orientation([0, 0], [1e9, 1e9 - 1], [1e9 + 1, 1e9])).toBe(1);
});

test("refuses a point with named coordinates", () => {
  expect(() => orientation({ x: 0, y: 0 }, [1, 1], [2, 2])).toThrow("must be [x, y]");
});
