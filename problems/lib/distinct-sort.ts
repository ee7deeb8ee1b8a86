// Sorts distinct integers from a known range by marking them in a bit set. O(n + range / 32).

/** Sorts `values` ascending, in place, and returns it. Throws if one repeats or lies outside min..max. */
export function sortDistinct(values: Int32Array, min: number, max: number): Int32Array {
  const marks = new Int32Array(((max - min) >>> 5) + 1);
  mark(values, marks, min);
  if (collect(marks, values, min) < values.length || values[values.length - 1] > max) {
    throw new Error(`The values are not distinct integers in ${min}..${max}`);
  }
  return values;
}

function mark(values: Int32Array, marks: Int32Array, min: number): void {
  for (let index = 0; index < values.length; index++) {
    const offset = (values[index] - min) | 0;
    marks[offset >>> 5] |= 1 << offset;
  }
}

function collect(marks: Int32Array, values: Int32Array, min: number): number {
  let count = 0;
  for (let word = 0; word < marks.length; word++) {
    for (let bits = marks[word]; bits !== 0; bits &= (bits - 1) | 0) {
      values[count++] = min + (word << 5) + 31 - Math.clz32(bits & ~(bits - 1));
    }
  }
  return count;
}
