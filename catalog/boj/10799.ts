import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "쇠막대기",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  samples: [
    { input: "()(((()())(())()))(())", answer: "17" },
    { input: "(((()(()()))(())()))(()())", answer: "24" },
  ],
  input(io) {
    const layout = io.brackets([2, 50_000]);
    io.require(layout.includes("(("), "there is no bar");
    return layout;
  },
  // A laser cuts a piece from every open bar, and a bar's end leaves one more.
  answer(layout) {
    let [open, pieces] = [0, 0];
    for (const [place, bracket] of [...layout].entries()) {
      open += bracket === "(" ? 1 : -1;
      if (bracket === ")") pieces += layout[place - 1] === "(" ? open : 1;
    }
    return pieces;
  },
  cases: [
    {
      en: "every laser cuts every bar",
      ko: "모든 레이저가 모든 막대를 자름",
      make: () => [`${"(".repeat(25_000)}${"()".repeat(25_000)}${")".repeat(25_000)}`],
    },
  ],
});
