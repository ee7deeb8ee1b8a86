import { defineProblem, type Random } from "tsjudge";
import { sum } from "../shared/lists.ts";

const LONGEST = 50;

function drawFormula(random: Random): string {
  const terms = random.array(
    random.size(1, 25, 6),
    () => random.pick("+-") + random.string(random.int(1, 5), "0123456789"),
  );
  return terms
    .join("")
    .slice(1, 1 + LONGEST)
    .replace(/[+-]$/, "");
}

export default defineProblem({
  title: "잃어버린 괄호",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "8+3-4+02-1", answer: "4" }],
  input: (io) =>
    io.built(drawFormula, (text) => text.length <= LONGEST && /^\d{1,5}([+-]\d{1,5})*$/.test(text)),
  // Brackets can subtract everything after the first minus.
  answer(formula) {
    const [first, ...later] = formula.split("-").map((group) => sum(group.split("+").map(Number)));
    return first - sum(later);
  },
  cases: [{ en: "numbers with leading zeros", ko: "0으로 시작하는 수", make: () => ["010+0011-00009"] }],
});
