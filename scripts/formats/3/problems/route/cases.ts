import { defineCases } from "tsjudge";

export default defineCases({
  input(io) {
    const n = io.size(2, 30);
    io.endLine();
    io.tree(n);
    io.word([1, 10], "a-z");
    io.endLine();
    io.grid(2, 2, ".#");
  },
  large: { pair: (random) => [2, [1, 2], random.string(5), "..", "##"] },
});
