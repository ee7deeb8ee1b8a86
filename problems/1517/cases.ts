import { defineCases, type InputGenerator } from "tsjudge";
import { falling, rising } from "../_shared/orders.ts";

function withValues(make: (n: number, ...rest: Parameters<InputGenerator>) => number[]): InputGenerator {
  return (random) => {
    const n = random.size(1, 500_000);
    return [n, make(n, random)];
  };
}

export default defineCases({
  input(io) {
    const n = io.size(1, 500_000, { name: "N" });
    io.endLine();
    io.ints(n, -1e9, 1e9);
  },
  large: {
    random: withValues((n, random) => random.ints(n, -1e9, 1e9)),
    reversed: withValues((n) => falling(n).map((rank) => 4000 * rank - 1e9)),
    sorted: withValues(rising),
    "three-values": withValues((n, random) => random.ints(n, -1, 1)),
  },
});
