// The k-th smallest of 32-bit integers, by radix selection. O(n) on every input.

const BUCKET_BITS = 16;

/** The value that sorting would put at index `rank` (from 0). Leaves `values` as it is. */
export function select(values: Int32Array, rank: number): number {
  if (!(rank >= 0 && rank < values.length)) throw new Error(`No rank ${rank} among ${values.length} values`);
  const counts = new Int32Array(1 << BUCKET_BITS);
  function findBucket(): number {
    let bucket = 0;
    while (rank >= counts[bucket]) rank -= counts[bucket++];
    return bucket;
  }
  // Divide by the high half of the bits, then conquer only the bucket that holds the rank.
  countHighHalves(values, counts);
  const high = findBucket() - 0x8000;
  countLowHalves(values, high, counts.fill(0));
  return (high << BUCKET_BITS) | findBucket();
}

function countHighHalves(values: Int32Array, counts: Int32Array): void {
  for (let index = 0; index < values.length; index++) counts[(values[index] >> 16) + 0x8000]++;
}

function countLowHalves(values: Int32Array, high: number, counts: Int32Array): void {
  for (let index = 0; index < values.length; index++) {
    if (values[index] >> 16 === high) counts[values[index] & 0xffff]++;
  }
}
