// The k-th smallest of 32-bit integers, by radix selection. O(n) on every input.

/** The value that sorting would put at index `rank` (from 0). Leaves `values` as it is. */
export function select(values: Int32Array, rank: number): number {
  if (!(rank >= 0 && rank < values.length)) throw new Error(`No rank ${rank} among ${values.length} values`);
  // Divide by the high 16 bits, then conquer only the bucket that holds the rank, by the low 16.
  let least = 1 << 31;
  for (const shift of [16, 0]) {
    const counts = tally(values, least, shift);
    for (let at = 0; rank >= counts[at]; least += 1 << shift) rank -= counts[at++];
  }
  return least;
}

function tally(values: Int32Array, least: number, shift: number): Int32Array {
  const counts = new Int32Array(65_536);
  for (let at = 0; at < values.length; at++) {
    const key = (values[at] ^ least) >>> shift;
    if (key < 65_536) counts[key]++;
  }
  return counts;
}
