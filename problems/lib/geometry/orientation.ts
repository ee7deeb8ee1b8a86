// Which way three points turn. O(1), and exact for integer coordinates up to ±2^53, where a plain cross
// product goes wrong from about 10^8. With fractions it is only as good as floating point.

/** [x, y]. Anything after those two, such as an index, is left alone. */
export type Point = ArrayLike<number>;

/** 1 if going from a through b to c turns left (anticlockwise), -1 if it turns right, and 0 on a line. */
export function orientation(a: Point, b: Point, c: Point): number {
  const left = (b[0] - a[0]) * (c[1] - a[1]);
  const right = (b[1] - a[1]) * (c[0] - a[0]);
  if (Number.isNaN(left - right)) throw new TypeError("A point must be [x, y], with two finite numbers");
  const size = Math.abs(left) + Math.abs(right);
  // Small products are exact, and rounding cannot change the sign of a large enough difference.
  const isCertain = size < 2 ** 53 || Math.abs(left - right) > size * 2 ** -50;
  return isCertain
    ? Math.sign(left - right) | 0
    : exactSign([a[0], a[1], b[0], b[1], c[0], c[1]], left - right);
}

function exactSign(coordinates: number[], estimate: number): number {
  if (!coordinates.every(Number.isInteger)) return Math.sign(estimate);
  const [ax, ay, bx, by, cx, cy] = coordinates.map(BigInt);
  return Math.sign(Number((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)));
}
