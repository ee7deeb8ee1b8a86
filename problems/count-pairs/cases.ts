import { defineCases } from "tsjudge";

// Each line of the input is one argument, as JSON.
export default defineCases({
  input(io) {
    io.json(() => io.ints([1, 200_000], -1_000_000, 1_000_000));
    io.json(() => io.int(-2_000_000, 2_000_000));
  },
});
