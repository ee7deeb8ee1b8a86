import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";

export default defineProblem({
  title: "문자열 다루기 기본",
  level: 1,
  samples: [
    { input: ["a234"], answer: false },
    { input: ["1234"], answer: true },
  ],
  input(io) {
    const s = io.json(() => io.word([1, 8], "0-9a-zA-Z"));
    // The judge accepts Number(s) with a test for "e", so it has no such number as 0x16.
    io.require(!/^0[box]/i.test(s), "it starts as a number in another base does");
    return { s };
  },
  // Exactly four or six digits.
  answer: ({ s }) => /^(\d{4}|\d{6})$/.test(s),
  cases: [
    {
      en: "only digits",
      ko: "숫자로만 된 문자열",
      make: (random) => [random.string(random.int(1, 8), "0123456789")],
    },
    {
      en: "one letter among digits",
      ko: "숫자 사이에 문자 하나",
      make: (random) => [
        shuffled(random, [...random.string(random.pick([3, 5]), "0189"), random.pick("azAZ")]).join(""),
      ],
    },
    { en: "it reads as a number with an exponent", ko: "지수 표기로 읽히는 문자열", make: () => ["1e22"] },
  ],
});
