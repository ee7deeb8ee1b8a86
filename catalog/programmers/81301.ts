import { defineProblem, type Random } from "tsjudge";

const NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

function digitsOf(s: string): string {
  return NAMES.reduce((text, name, digit) => text.replaceAll(name, String(digit)), s);
}

function makeCard(random: Random): string {
  const length = random.size(1, 10);
  const digits = [random.int(1, length === 10 ? 1 : 9), ...random.ints(length - 1, 0, 9)];
  return digits.map((digit) => random.pick([String(digit), NAMES[digit]])).join("");
}

function isLegal(s: string): boolean {
  return /^[1-9]\d*$/.test(digitsOf(s)) && Number(digitsOf(s)) <= 2_000_000_000;
}

export default defineProblem({
  title: "숫자 문자열과 영단어",
  level: 1,
  samples: [
    { input: ["one4seveneight"], answer: 1478 },
    { input: ["23four5six7"], answer: 234567 },
    { input: ["2three45sixseven"], answer: 234567 },
    { input: ["123"], answer: 123 },
  ],
  input: (io) => ({ s: io.json(() => io.built(makeCard, isLegal)) }),
  // Replaces every name with its digit.
  answer: ({ s }) => Number(digitsOf(s)),
  cases: [
    {
      en: "the same word occurs more than once",
      ko: "같은 영단어가 여러 번 나옴",
      make: () => ["oneonezerozero"],
    },
  ],
});
