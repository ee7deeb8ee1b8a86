import { defineCases, type InputGenerator, type Random } from "tsjudge";
import { organPipe, rising } from "../_shared/orders.ts";

const MAX = 5_000_000;

/** K is a third of the way up, so that a bad pivot from either end has far to go. */
function largest(make: (n: number, random: Random) => number[]): InputGenerator {
  return (random) => {
    const n = random.size(1, MAX);
    return [[n, Math.ceil(n / 3)], make(n, random)];
  };
}

export default defineCases({
  large: {
    random: largest((n, random) => random.ints(n, -1e9, 1e9)),
    sorted: largest(rising),
    "organ-pipe": largest(organPipe),
    "two-values": largest((n, random) => random.ints(n, -1, 0)),
  },
});
