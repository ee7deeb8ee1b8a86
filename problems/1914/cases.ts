import { defineCases } from "tsjudge";

export default defineCases({
  // Between the two ranges the output is too long for a small input.
  random: (random) => [random.pick([false, true]) ? random.int(21, 100) : random.size(1, 20, 8)],
  large: { "n-20": () => [20] },
  validate: (input) => void input.int(1, 100),
});
