import { defineCases, type InputGenerator } from "tsjudge";

const MAX = 500_000;
const STORES_AT_MAX = 9_475_712;

function largest(k: number): InputGenerator {
  return (random) => [[MAX, k], random.distinct(MAX, 1, 1e9)];
}

export default defineCases({
  large: {
    midway: largest(4_400_000),
    "last-store": largest(STORES_AT_MAX),
    "one-too-many": largest(STORES_AT_MAX + 1),
  },
});
