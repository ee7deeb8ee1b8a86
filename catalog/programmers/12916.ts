import { defineProblem } from "tsjudge";
import { tally } from "../shared/lists.ts";

export default defineProblem({
  title: "문자열 내 p와 y의 개수",
  level: 1,
  samples: [
    { input: ["pPoooyY"], answer: true },
    { input: ["Pyy"], answer: false },
  ],
  input: (io) => ({ s: io.json(() => io.word([1, 50], "a-zA-Z")) }),
  // Counts both letters in lower case.
  answer({ s }) {
    const counts = tally(s.toLowerCase());
    return counts.get("p") === counts.get("y");
  },
  cases: [
    {
      en: "p and y in both cases",
      ko: "대소문자가 섞인 p와 y",
      make: (random) => [random.string(random.size(1, 50), "pyPYa")],
    },
  ],
});
