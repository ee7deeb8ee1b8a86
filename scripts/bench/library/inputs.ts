// The input of each program in this folder, a line at a time. `scale` multiplies its size.
import type { Dice } from "../../../harness/problem/inputs/dice.ts";

export type Input = (dice: Dice, scale: number) => Iterable<string | number>;

function* times<T>(count: number, line: (index: number) => T): Iterable<T> {
  for (let index = 0; index < count; index++) yield line(index);
}

function range(dice: Dice, n: number): string {
  const [a, b] = [dice.uniform(0, n - 1), dice.uniform(0, n - 1)];
  return `${Math.min(a, b)} ${Math.max(a, b) + 1}`;
}

function residues(dice: Dice, count: number): string {
  return [...times(count, () => dice.uniform(0, 998_244_352))].join(" ");
}

function* pairs(dice: Dice, scale: number): Iterable<string | number> {
  yield 1e6 * scale;
  yield* times(1e6 * scale, () => `${dice.uniform(0, 1e9)} ${dice.uniform(0, 1e9)}`);
}

export const INPUTS: Record<string, Input> = {
  *dijkstra(dice, scale) {
    const [nodes, edges] = [200_000 * scale, 1e6 * scale];
    yield `${nodes} ${edges}`;
    yield* times(edges, () => `${dice.uniform(1, nodes)} ${dice.uniform(1, nodes)} ${dice.uniform(1, 1e9)}`);
  },
  *heap(dice, scale) {
    yield 1e6 * scale;
    yield* times(1e6 * scale, () => `${dice.uniform(0, 2)} ${dice.uniform(0, 1e9)}`);
  },
  *median(dice, scale) {
    yield 1e6 * scale;
    yield* times(1e6 * scale, () => dice.uniform(0, 1e9));
  },
  // Half are adds, and each delete names a value that was added.
  *"sorted-list"(dice, scale) {
    const added = [0];
    yield 1e6 * scale;
    yield* times(1e6 * scale, () => {
      const kind = Math.max(dice.uniform(-1, 2), 0);
      const value = kind === 2 ? added[dice.uniform(0, added.length - 1)] : dice.uniform(0, 1e9);
      if (kind === 0) added.push(value);
      return `${kind} ${value}`;
    });
  },
  *"segment-tree"(dice, scale) {
    const n = 500_000 * scale;
    yield n;
    yield* times(n, () => dice.uniform(0, 1e9));
    yield 2 * n;
    yield* times(2 * n, () =>
      dice.uniform(0, 1) ? `1 ${range(dice, n)}` : `0 ${dice.uniform(0, n - 1)} ${dice.uniform(0, 1e9)}`,
    );
  },
  *"lazy-segment-tree"(dice, scale) {
    const n = 300_000 * scale;
    yield n;
    yield* times(n, () => dice.uniform(0, 1e6));
    yield n;
    yield* times(n, () =>
      dice.uniform(0, 1) ? `1 ${range(dice, n)}` : `0 ${range(dice, n)} ${dice.uniform(-1e5, 1e5)}`,
    );
  },
  *"tuple-segment-tree"(dice, scale) {
    const n = 500_000 * scale;
    yield n;
    yield* times(n, () => residues(dice, 2));
    yield n;
    yield* times(n, () =>
      dice.uniform(0, 1)
        ? `1 ${range(dice, n)} ${residues(dice, 1)}`
        : `0 ${dice.uniform(0, n - 1)} ${residues(dice, 2)}`,
    );
  },
  *"lazy-tuple-segment-tree"(dice, scale) {
    const n = 500_000 * scale;
    yield n;
    yield* times(n, () => residues(dice, 1));
    yield n;
    yield* times(n, () =>
      dice.uniform(0, 1) ? `1 ${range(dice, n)}` : `0 ${range(dice, n)} ${residues(dice, 2)}`,
    );
  },
  "console-log": pairs,
  "console-log-text": pairs,
  *binomials(dice, scale) {
    yield `${4e6 * scale} ${500_000 * scale}`;
    yield* times(500_000 * scale, () => {
      const n = dice.uniform(0, 4e6 * scale);
      return `${n} ${dice.uniform(0, n)}`;
    });
  },
  *convolution(dice, scale) {
    yield 2 ** 19 * scale;
    yield* times(2 ** 20 * scale, () => dice.uniform(0, 998_244_352));
  },
  // A matching: the source feeds each node on the left, and each has three edges to the right.
  *"max-flow"(dice, scale) {
    const side = 30_000 * scale;
    yield `${2 * side + 2} ${5 * side}`;
    yield* times(side, (node) => `0 ${1 + node} 1\n${1 + side + node} ${2 * side + 1} 1`);
    yield* times(3 * side, () => `${dice.uniform(1, side)} ${side + dice.uniform(1, side)} 1`);
  },
  // A random word said twice: its long repeats make every method do its most work.
  *"suffix-array"(dice, scale) {
    yield [...times(250_000 * scale, () => "ab"[dice.uniform(0, 1)])].join("").repeat(2);
  },
};
