import { defineProblem } from "tsjudge";

function isBalanced(text: string): boolean {
  let depth = 0;
  for (const bracket of text) {
    depth += bracket === "(" ? 1 : -1;
    if (depth < 0) return false;
  }
  return depth === 0;
}

export default defineProblem({
  title: "괄호",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  samples: [
    {
      input: "6\n(())())\n(((()())()\n(()())((()))\n((()()(()))(((())))()\n()()()()(()()())()\n(()((())()(",
      answer: "NO\nNO\nYES\nNO\nYES\nNO",
    },
    { input: "3\n((\n))\n())(()", answer: "NO\nNO\nNO" },
  ],
  // The statement does not bound T, so this is modest.
  input: (io) => io.rows(io.size(1, 1000, { name: "T" }), () => io.word([2, 50], "()")),
  answer: (texts) => texts.map((text) => (isBalanced(text) ? "YES" : "NO")),
  cases: [
    {
      en: "the deepest nesting, after a string that is left open",
      ko: "닫히지 않은 문자열 다음에 오는 가장 깊은 중첩",
      make: () => [2, "((", "(".repeat(25) + ")".repeat(25)],
    },
  ],
});
