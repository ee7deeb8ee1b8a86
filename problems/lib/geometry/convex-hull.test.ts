import fc from "fast-check";
import { expect, test } from "vitest";
import { convexHull } from "./convex-hull.ts";

const cross = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const DIRECTIONS = [...Array(19 * 19).keys()]
  .map((index) => [(index % 19) - 9, Math.floor(index / 19) - 9])
  .filter(([x, y]) => x || y);
const names = (points) => points.map(String).sort();

test("keeps the points that lie furthest in some direction, anticlockwise", () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { maxLength: 15 }),
      fc.boolean(),
      (points, keepCollinear) => {
        const distinct = [...new Map(points.map((point) => [String(point), point])).values()];
        const isFurthest = (point, [x, y]) =>
          distinct.every(
            (other) =>
              other === point ||
              (point[0] - other[0]) * x + (point[1] - other[1]) * y >= (keepCollinear ? 0 : 1),
          );
        const hull = convexHull(points, { keepCollinear });
        expect(names(hull)).toEqual(
          names(distinct.filter((point) => DIRECTIONS.some((direction) => isFurthest(point, direction)))),
        );
        expect(
          hull.every((point, at) =>
            points.every((other) => cross(point, hull[(at + 1) % hull.length], other) >= 0),
          ),
        ).toBe(true);
        expect(hull.slice(0, 1).map(String)).toEqual(names(points).slice(0, 1));
      },
    ),
  );
});
