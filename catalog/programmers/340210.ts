import { defineProblem, type Random } from "tsjudge";
import { ascending, largest } from "../shared/lists.ts";

const BASES = [2, 3, 4, 5, 6, 7, 8, 9];

function resultOf(expression: string, base: number): string {
  const [a, sign, b] = expression.split(" ");
  return (parseInt(a, base) + parseInt(sign + b, base)).toString(base);
}

function basesOf(expressions: string[]): number[] {
  const digits = Array.from(expressions.join().replace(/\D/g, ""), Number);
  const holds = (expression: string, base: number): boolean =>
    ["X", resultOf(expression, base)].includes(expression.split(" ")[4]);
  return BASES.filter(
    (base) => base > largest(digits) && expressions.every((expression) => holds(expression, base)),
  );
}

function isLegal(expressions: string[]): boolean {
  const [base] = basesOf(expressions);
  const isSound = (expression: string): boolean =>
    /^\d\d? [+-] \d\d? = (X|\d{1,3})$/.test(expression) && !resultOf(expression, base).startsWith("-");
  const hasBlank = expressions.some((expression) => expression.endsWith("X"));
  return (
    expressions.length >= 2 &&
    expressions.length <= 100 &&
    base !== undefined &&
    hasBlank &&
    expressions.every(isSound)
  );
}

function makeExpressions(random: Random): string[] {
  const base = random.int(2, 9);
  const count = random.size(2, 100, 4);
  const blank = random.int(0, count - 1);
  return random.array(count, (index) => {
    const sign = random.pick(["+", "-"]);
    const values = random.array(2, () => random.int(0, base ** random.int(1, 2) - 1));
    const [a, b] = (sign === "-" ? ascending(values).reverse() : values).map((value) => value.toString(base));
    const left = `${a} ${sign} ${b}`;
    return `${left} = ${index === blank || random.pick([true, false]) ? "X" : resultOf(left, base)}`;
  });
}

export default defineProblem({
  title: "[PCCP 기출문제] 4번 / 수식 복원하기",
  level: 3,
  samples: [
    { input: [["14 + 3 = 17", "13 - 6 = X", "51 - 5 = 44"]], answer: ["13 - 6 = 5"] },
    { input: [["1 + 1 = 2", "1 + 3 = 4", "1 + 5 = X", "1 + 2 = X"]], answer: ["1 + 5 = ?", "1 + 2 = 3"] },
    {
      input: [["10 - 2 = X", "30 + 31 = 101", "3 + 3 = X", "33 + 33 = X"]],
      answer: ["10 - 2 = 4", "3 + 3 = 10", "33 + 33 = 110"],
    },
    {
      input: [["2 - 1 = 1", "2 + 2 = X", "7 + 4 = X", "5 - 5 = X"]],
      answer: ["2 + 2 = 4", "7 + 4 = ?", "5 - 5 = 0"],
    },
    {
      input: [["2 - 1 = 1", "2 + 2 = X", "7 + 4 = X", "8 + 4 = X"]],
      answer: ["2 + 2 = 4", "7 + 4 = 12", "8 + 4 = 13"],
    },
  ],
  input: (io) => ({ expressions: io.json(() => io.built(makeExpressions, isLegal)) }),
  // A result is known if every base that fits gives the same one.
  answer({ expressions }) {
    const bases = basesOf(expressions);
    return expressions
      .filter((expression) => expression.endsWith("X"))
      .map((expression) => {
        const results = [...new Set(bases.map((base) => resultOf(expression, base)))];
        return expression.replace("X", results.length === 1 ? results[0] : "?");
      });
  },
});
