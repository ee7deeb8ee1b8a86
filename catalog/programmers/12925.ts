import { defineProblem, type Random } from "tsjudge";

function drawNumber(random: Random): string {
  const sign = random.pick(["", "-", "+"]);
  return sign + random.int(1, sign ? 9999 : 99_999);
}

export default defineProblem({
  title: "문자열을 정수로 바꾸기",
  level: 1,
  samples: [
    { input: ["1234"], answer: 1234 },
    { input: ["-1234"], answer: -1234 },
  ],
  input: (io) => ({
    s: io.json(() => io.built(drawNumber, (text) => /^[+-]?[1-9]\d*$/.test(text) && text.length <= 5)),
  }),
  answer: ({ s }) => Number(s),
});
