// The checks that turn a bad index into an error, where an array would give undefined and carry on.

export function checkIndex(index: number, size: number, what = "index"): void {
  if (index >>> 0 !== index || index >= size) {
    throw new RangeError(`The ${what} ${index} is not an integer in 0..${size - 1}`);
  }
}

export function checkRange(from: number, to: number, size: number): void {
  if (from >>> 0 !== from || to >>> 0 !== to || from > to || to > size) {
    throw new RangeError(`The range [${from}, ${to}) is not a range of integers within [0, ${size})`);
  }
}

export function checkSize(size: number): void {
  if (size >>> 0 !== size) throw new RangeError(`The size ${size} is not an integer in 0..2^32 - 1`);
}
