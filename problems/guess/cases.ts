import { defineCases } from "tsjudge";

export default defineCases({
  random: (random) => [random.int(1, 1000)],
  validate: (input) => input.int(1, 1000),
});
