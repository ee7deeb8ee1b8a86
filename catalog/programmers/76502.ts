import { defineProblem, type Random } from "tsjudge";
import { listOf } from "../shared/lists.ts";

function isBalanced(text: string): boolean {
  const awaited: string[] = [];
  for (const bracket of text) {
    const kind = "([{".indexOf(bracket);
    if (kind >= 0) awaited.push(")]}"[kind]);
    else if (awaited.pop() !== bracket) return false;
  }
  return awaited.length === 0;
}

function rotated(text: string, by: number): string {
  return text.slice(by) + text.slice(0, by);
}

/** Each pair goes in at any place, which keeps the whole balanced. */
function drawBalanced(random: Random, pairs: number): string[] {
  const brackets: string[] = [];
  for (let pair = 0; pair < pairs; pair++)
    brackets.splice(random.int(0, brackets.length), 0, ...random.pick(["()", "[]", "{}"]));
  return brackets;
}

export default defineProblem({
  title: "괄호 회전하기",
  level: 2,
  samples: [
    { input: ["[](){}"], answer: 3 },
    { input: ["}]()[{"], answer: 2 },
    { input: ["[)(]"], answer: 0 },
    { input: ["}}}"], answer: 0 },
  ],
  input: (io) => ({ s: io.json(() => io.word([1, 1000], "()[]{}")) }),
  // Tries every rotation.
  answer: ({ s }) => listOf(s.length, (by) => rotated(s, by)).filter(isBalanced).length,
  cases: [
    {
      en: "a rotation of a balanced string",
      ko: "올바른 괄호 문자열을 회전한 문자열",
      make(random) {
        const text = drawBalanced(random, random.size(1, 500, 5)).join("");
        return [rotated(text, random.int(0, text.length - 1))];
      },
    },
    {
      en: "each kind is balanced, but the pairs cross",
      ko: "종류별로는 짝이 맞지만 서로 엇갈린 괄호",
      make: () => ["([{)}]"],
    },
    { en: "an opening bracket is left over", ko: "여는 괄호가 하나 남음", make: () => ["(){"] },
  ],
});
