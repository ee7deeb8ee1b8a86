import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";

/** The statement's recursion. The first piece is already right if it starts by opening. */
function corrected(text: string): string {
  if (text === "") return "";
  let [end, depth] = [0, 0];
  do depth += text[end++] === "(" ? 1 : -1;
  while (depth !== 0);
  const rest = corrected(text.slice(end));
  if (text[0] === "(") return text.slice(0, end) + rest;
  return `(${rest})${text.slice(1, end - 1).replace(/./g, (bracket) => (bracket === "(" ? ")" : "("))}`;
}

export default defineProblem({
  title: "괄호 변환",
  level: 2,
  samples: [
    { input: ["(()())()"], answer: "(()())()" },
    { input: [")("], answer: "()" },
    { input: ["()))((()"], answer: "()(())()" },
  ],
  input: (io) => ({
    p: io.json(() =>
      io.built(
        (random) => shuffled(random, [..."()".repeat(random.size(1, 500))]).join(""),
        (text) => /^[()]{2,1000}$/.test(text) && 2 * text.replaceAll(")", "").length === text.length,
      ),
    ),
  }),
  answer: ({ p }) => corrected(p),
  cases: [
    {
      en: "flipping each bracket is not reversing the text",
      ko: "괄호 방향 뒤집기와 문자열 순서 뒤집기의 결과가 다름",
      make: () => ["))())((("],
    },
  ],
});
