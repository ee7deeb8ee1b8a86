import { defineCases } from "tsjudge";

// Each line of the input is one argument, as JSON.
export default defineCases({
  random(random) {
    // Small inputs get small numbers, or hardly any pair would add up.
    const bound = random.size(1, 1_000_000);
    const numbers = random.ints(random.size(1, 200_000), -bound, bound);
    return [JSON.stringify(numbers), random.int(-2 * bound, 2 * bound)];
  },
  validate(input) {
    const numbers = JSON.parse(input.line()) as number[];
    input.require(numbers.length >= 1 && numbers.length <= 200_000, "1 to 200,000 numbers");
    input.require(
      numbers.every((number) => Number.isInteger(number) && Math.abs(number) <= 1_000_000),
      "integers within ±1,000,000",
    );
    input.int(-2_000_000, 2_000_000);
  },
});
