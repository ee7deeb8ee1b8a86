// Given: N=1..20 A=1..1e9
// Shape: N / N numbers A
// Until this file is edited, `cases` can redo it (7ac61db5).
import { defineCases } from "tsjudge";

export default defineCases({
  input(io) {
    const N = io.size(1, 20);
    io.endLine();
    io.ints(N, 1, 1e9); // A
  },
});
