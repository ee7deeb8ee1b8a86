import { defineCases, type InputGenerator, type Line } from "tsjudge";
import { againstMedianOfThree, againstMiddlePivot, falling, organPipe, rising } from "../_shared/orders.ts";

const MAX = 1_000_000;
const lines = (values: number[]): Line[] => [values.length, values.join("\n")];

function inOrder(order: (n: number) => number[]): InputGenerator {
  return (random) => lines(order(random.size(1, MAX)).map((rank) => 2 * rank - MAX));
}

export default defineCases({
  large: {
    random: (random) => lines(random.distinct(random.size(1, MAX), -MAX, MAX)),
    sorted: inOrder(rising),
    reversed: inOrder(falling),
    "organ-pipe": inOrder(organPipe),
    "against-middle-pivot": inOrder(againstMiddlePivot),
    "against-median-of-three": inOrder(againstMedianOfThree),
  },
});
