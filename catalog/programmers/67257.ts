import { defineProblem, type Random } from "tsjudge";
import { permutations } from "../shared/choices.ts";
import { largest } from "../shared/lists.ts";

/** Splits at the operator that binds least. NaN if a step passes 2^53. */
function evaluated(expression: string, [operator, ...tighter]: string[]): number {
  if (operator === undefined) return Number(expression);
  return expression
    .split(operator)
    .map((part) => evaluated(part, tighter))
    .reduce((a, b) => {
      const value = operator === "*" ? a * b : operator === "+" ? a + b : a - b;
      return Number.isSafeInteger(value) ? value : NaN;
    });
}

function prize(expression: string): number {
  return largest([...permutations("+-*")].map((order) => Math.abs(evaluated(expression, order))));
}

// The statement allows values up to 2^63, but the judge accepts plain numbers, so its tests stay below 2^53.
function isLegal(text: string): boolean {
  return text.length <= 100 && /^(0|[1-9]\d{0,2})([-+*](0|[1-9]\d{0,2}))+$/.test(text) && prize(text) >= 0;
}

function expressionOf(random: Random): string {
  const steps = random.array(random.size(1, 49, 7), () => random.pick("+-*") + random.int(0, 999));
  return steps.reduce(
    (text, step) => (isLegal(text + step) ? text + step : text),
    String(random.int(0, 999)),
  );
}

export default defineProblem({
  title: "[카카오 인턴] 수식 최대화",
  level: 2,
  samples: [
    { input: ["100-200*300-500+20"], answer: 60420 },
    { input: ["50*6-3*2"], answer: 300 },
  ],
  input: (io) => ({ expression: io.json(() => io.built(expressionOf, isLegal)) }),
  // Try the six orders of the operators.
  answer: ({ expression }) => prize(expression),
});
