import { defineCases, type InputGenerator } from "tsjudge";
import { falling, rising } from "../_shared/orders.ts";

const MAX = 10_000;
const SWAPS_WHEN_SORTED = (MAX * (MAX - 1)) / 2;

function ordered(order: (n: number) => number[], k: number): InputGenerator {
  return () => [[MAX, k], order(MAX).map((rank) => 1e5 * (rank + 1))];
}

export default defineCases({
  large: {
    random: (random) => [[MAX, 60_000], random.distinct(MAX, 1, 1e9)],
    reversed: ordered(falling, 24_000_000),
    sorted: ordered(rising, SWAPS_WHEN_SORTED),
    "sorted-past-the-end": ordered(rising, 1e8),
  },
});
