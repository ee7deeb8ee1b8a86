/** The moves from peg 1 to peg 3, as lines. The bits of a move's number tell its two pegs. */
export function hanoiMoves(disks: number): string[] {
  const pegs = disks % 2 === 1 ? [1, 2, 3] : [1, 3, 2];
  const lines = pegs.map((from) => pegs.map((to) => `${from} ${to}`));
  const moves: string[] = [];
  for (let move = 1; move < 2 ** disks; move++)
    moves.push(lines[(move & (move - 1)) % 3][((move | (move - 1)) + 1) % 3]);
  return moves;
}
