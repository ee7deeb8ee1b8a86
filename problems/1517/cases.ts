import { defineCases, type InputGenerator } from "tsjudge";
import { falling, rising } from "../_shared/orders.ts";

function withValues(make: (n: number, ...rest: Parameters<InputGenerator>) => number[]): InputGenerator {
  return (random) => {
    const n = random.size(1, 500_000);
    return [n, make(n, random)];
  };
}

const anyValues = withValues((n, random) => random.ints(n, -1e9, 1e9));

export default defineCases({
  random: anyValues,
  large: {
    random: anyValues,
    reversed: withValues((n) => falling(n).map((rank) => 4000 * rank - 1e9)),
    sorted: withValues(rising),
    "three-values": withValues((n, random) => random.ints(n, -1, 1)),
  },
  validate(input) {
    const n = input.int(1, 500_000);
    input.endLine();
    input.ints(n, -1e9, 1e9);
    input.endLine();
  },
});
