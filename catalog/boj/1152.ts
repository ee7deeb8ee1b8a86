import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "단어의 개수",
  level: "Bronze",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [
    { input: "to be To be", answer: "4" },
    { input: " a cat ", answer: "2" },
  ],
  input(io) {
    const line = io.word([0, 1_000_000], "a-zA-Z ");
    io.require(!line.includes("  "), "two spaces are next to each other");
    return line;
  },
  // `input` would make no space at either end.
  random: (random) => [random.string(random.size(1, 1_000_000, 14), "az AZ").replaceAll("  ", " a")],
  // A word is a run of letters.
  answer: (line) => line.split(" ").filter((word) => word !== "").length,
  cases: [
    { en: "a lone space, and no word", ko: "단어 없이 공백 하나만 있음", make: () => [" "] },
    { en: "a space at both ends", ko: "앞뒤에 공백이 있음", make: () => [" a "] },
  ],
});
