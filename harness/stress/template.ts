export const CASES_TEMPLATE = `import { defineCases } from "tsjudge";

export default defineCases({
  // Returns the input's lines. Give the problem's real limits: size() keeps most inputs small.
  // There are also int, pick, distinct, permutation, string, array, grid and tree.
  random(random) {
    const n = random.size(1, 100_000);
    return [n, random.ints(n, 1, 1_000_000_000)];
  },
});
`;
