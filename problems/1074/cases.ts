import { defineCases } from "tsjudge";

export default defineCases({
  random(random) {
    const n = random.size(1, 15);
    return [[n, ...random.ints(2, 0, 2 ** n - 1)]];
  },
  validate: (input) => void input.ints(2, 0, 2 ** input.int(1, 15) - 1),
});
