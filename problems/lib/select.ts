// The k-th smallest of 32-bit integers, by radix selection. O(n) on every input.

/** The value that sorting would put at index `rank` (from 0). Leaves `values` as it is. */
export function select(values: Int32Array, rank: number): number {
  if (!(rank >= 0 && rank < values.length)) throw new Error(`No rank ${rank} among ${values.length} values`);
  // Divide by the high 16 bits, then conquer only the bucket that holds the rank, by the low 16.
  let least = -(2 ** 31);
  for (const shift of [16, 0]) {
    const counts = new Int32Array(1 << 16);
    for (let at = 0; at < values.length; at++) {
      const bucket = (values[at] - (least | 0)) >>> shift;
      if (bucket < 1 << 16) counts[bucket]++;
    }
    for (let at = 0; rank >= counts[at]; least += 1 << shift) rank -= counts[at++];
  }
  return least;
}
