// No recursion: every other move takes the smallest disk round the pegs, and the rest are forced.
import { readFileSync } from "node:fs";

const n = Number(readFileSync(0, "utf8"));
const pegs = [Array.from({ length: n }, (_, index) => n - index), [], []];
const top = (peg: number): number => pegs[peg].at(-1) ?? Infinity;
const moves: string[] = [];
let smallestOn = 0;
while (pegs[2].length < n) {
  let [from, to] = [(smallestOn + 1) % 3, (smallestOn + 2) % 3];
  if (moves.length % 2 === 0)
    [from, to, smallestOn] = n % 2 === 0 ? [smallestOn, from, from] : [smallestOn, to, to];
  else if (top(from) > top(to)) [from, to] = [to, from];
  pegs[to].push(pegs[from].pop()!);
  moves.push(`${from + 1} ${to + 1}`);
}
console.log(`${moves.length}\n${moves.join("\n")}`);
