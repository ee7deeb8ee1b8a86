/**
 * Counts pieces with no recursion, for brute forces: a piece is an aligned block that is uniform while the
 * block one size up is not. `cells` is the grid, row after row.
 */
export function piecesByDefinition(
  side: number,
  cells: number[],
  parts: number,
  colours: number[],
): number[] {
  function isUniform(top: number, left: number, size: number): boolean {
    for (let row = top; row < top + size; row++) {
      for (let column = left; column < left + size; column++)
        if (cells[row * side + column] !== cells[top * side + left]) return false;
    }
    return true;
  }
  const counts = colours.map(() => 0);
  for (let size = 1; size <= side; size *= parts) {
    const outer = size * parts;
    for (let top = 0; top < side; top += size) {
      for (let left = 0; left < side; left += size) {
        const isWhole = size === side || !isUniform(top - (top % outer), left - (left % outer), outer);
        if (isWhole && isUniform(top, left, size)) counts[colours.indexOf(cells[top * side + left])]++;
      }
    }
  }
  return counts;
}
