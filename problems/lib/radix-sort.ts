// Radix sort for 32-bit integers, 11 bits a pass. O(n) time and extra space.

const DIGIT_BITS = 11;
const DIGIT_MASK = 0b111_1111_1111;

/** Sorts `values` ascending, in place, and returns it. */
export function radixSort(values: Int32Array): Int32Array {
  let min = values[0];
  let max = values[0];
  for (let index = 1; index < values.length; index++) {
    if (values[index] < min) min = values[index];
    if (values[index] > max) max = values[index];
  }
  let source: Int32Array = values;
  let target: Int32Array = new Int32Array(values.length);
  // Digits are taken from the distance to the minimum: no sign to mind, and a narrow range needs fewer passes.
  for (let shift = 0; shift < 32 && (max - min) >>> shift > 0; shift += DIGIT_BITS) {
    distribute(source, target, digitStarts(source, min, shift), min, shift);
    [source, target] = [target, source];
  }
  if (source !== values) values.set(source);
  return values;
}

function digitStarts(values: Int32Array, min: number, shift: number): Int32Array {
  const starts = new Int32Array(DIGIT_MASK + 2);
  for (let index = 0; index < values.length; index++)
    starts[(((values[index] - min) >>> shift) & DIGIT_MASK) + 1]++;
  for (let digit = 1; digit <= DIGIT_MASK; digit++) starts[digit] += starts[digit - 1];
  return starts;
}

function distribute(
  source: Int32Array,
  target: Int32Array,
  starts: Int32Array,
  min: number,
  shift: number,
): void {
  for (let index = 0; index < source.length; index++) {
    const value = source[index];
    target[starts[((value - min) >>> shift) & DIGIT_MASK]++] = value;
  }
}
