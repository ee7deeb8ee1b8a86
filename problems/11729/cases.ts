import { defineCases } from "tsjudge";

export default defineCases({
  random: (random) => [random.size(1, 20, 8)],
  large: { "n-19": () => [19], "n-20": () => [20] },
  validate: (input) => void input.int(1, 20),
});
