import { defineCases, type InputGenerator, type Line } from "tsjudge";
import { againstMedianOfThree, againstMiddlePivot, falling, organPipe, rising } from "../_shared/orders.ts";

const MAX = 1_000_000;
const lines = (values: number[]): Line[] => [values.length, values.join("\n")];
const anyOrder: InputGenerator = (random) => lines(random.distinct(random.size(1, MAX), -MAX, MAX));

function inOrder(order: (n: number) => number[]): InputGenerator {
  return (random) => lines(order(random.size(1, MAX)).map((rank) => 2 * rank - MAX));
}

export default defineCases({
  random: anyOrder,
  large: {
    random: anyOrder,
    sorted: inOrder(rising),
    reversed: inOrder(falling),
    "organ-pipe": inOrder(organPipe),
    "against-middle-pivot": inOrder(againstMiddlePivot),
    "against-median-of-three": inOrder(againstMedianOfThree),
  },
  validate(input) {
    const n = input.int(1, MAX);
    const seen = new Uint8Array(2 * MAX + 1);
    for (let index = 0; index < n; index++) {
      input.endLine();
      const value = input.int(-MAX, MAX);
      input.require(seen[value + MAX]++ === 0, `${value} occurs twice`);
    }
    input.endLine();
  },
});
