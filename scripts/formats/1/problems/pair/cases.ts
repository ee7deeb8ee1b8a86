import { defineCases } from "tsjudge";

export default defineCases({
  random: (random) => [random.size(2, 100)],
  large: {
    "every-choice": (random) => [
      random.size(2, 100),
      [random.int(-1e15, 1e15), random.pick(["a", "b", "c"]), random.string(9), random.string(9, "01")],
      random.ints(20, -50, 50),
      random.distinct(20, 1, 1e9),
      random.permutation(20),
      random.array(3, (index) => index + random.int(0, 9)),
      ...random.grid(2, 3, () => random.int(0, 9)),
      ...random.tree(9),
    ],
  },
  validate(input) {
    input.int(2, 1e18);
    input.endLine();
    while (!input.atEnd()) input.word();
  },
});
