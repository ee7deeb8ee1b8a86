/** The ways to place n queens: backtracking row by row, with the attacked columns and diagonals as bits. */
export function queenPlacements(n: number): number {
  const all = (1 << n) - 1;
  function ways(columns: number, leftward: number, rightward: number): number {
    if (columns === all) return 1;
    let count = 0;
    for (let free = all & ~(columns | leftward | rightward); free !== 0; free &= free - 1) {
      const queen = free & -free;
      count += ways(columns | queen, (leftward | queen) << 1, (rightward | queen) >> 1);
    }
    return count;
  }
  return ways(0, 0, 0);
}
