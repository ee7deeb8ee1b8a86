import { defineProblem } from "tsjudge";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "정수 내림차순으로 배치하기",
  level: 1,
  samples: [{ input: [118372], answer: 873211 }],
  input: (io) => ({ n: io.json(() => io.int(1, 8_000_000_000)) }),
  answer: ({ n }) =>
    Number(
      ascending(Array.from(String(n), Number))
        .toReversed()
        .join(""),
    ),
});
