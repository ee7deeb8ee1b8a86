// The moves of the Tower of Hanoi as text. O(2^n) bytes, but only O(n) calls.

const LINE_LENGTH = 4;

/** One "from to" line per move, taking `disks` disks from peg 1 to peg 3. */
export function hanoiMoves(disks: number): Uint8Array {
  const text = new Uint8Array(LINE_LENGTH * (2 ** disks - 1));
  const firstWrittenAt = new Map<number, number>();

  // A tower is fixed by its height and two pegs, so most towers are a copy of an earlier one.
  function writeTower(height: number, from: number, to: number, at: number): number {
    if (height === 0) return at;
    const key = 100 * height + 10 * from + to;
    const length = LINE_LENGTH * ((1 << height) - 1);
    const earlier = firstWrittenAt.get(key);
    if (earlier === undefined) {
      const spare = 6 - from - to;
      const middle = writeTower(height - 1, from, spare, at);
      text.set([48 + from, 32, 48 + to, 10], middle);
      writeTower(height - 1, spare, to, middle + LINE_LENGTH);
      firstWrittenAt.set(key, at);
    } else {
      text.copyWithin(at, earlier, earlier + length);
    }
    return at + length;
  }

  writeTower(disks, 1, 3, 0);
  return text;
}
