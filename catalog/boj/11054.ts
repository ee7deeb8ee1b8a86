import { defineProblem } from "tsjudge";
import { largest } from "../shared/lists.ts";

/** The longest rising subsequence that ends at each place. */
function risingTo(values: number[]): number[] {
  const lengths = values.map(() => 1);
  for (let end = 0; end < values.length; end++)
    for (let before = 0; before < end; before++)
      if (values[before] < values[end]) lengths[end] = Math.max(lengths[end], lengths[before] + 1);
  return lengths;
}

export default defineProblem({
  title: "가장 긴 바이토닉 부분 수열",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "7\n2 9 3 5 5 4 1", answer: "5" }],
  input(io) {
    const n = io.size(1, 1000, { name: "N" });
    io.endLine();
    return io.ints(n, 1, 1000);
  },
  // Each value is tried as the peak.
  answer(values) {
    const fallingFrom = risingTo(values.toReversed()).toReversed();
    return largest(risingTo(values).map((rising, peak) => rising + fallingFrom[peak] - 1));
  },
});
