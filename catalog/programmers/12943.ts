import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "콜라츠 추측",
  level: 1,
  samples: [
    { input: [6], answer: 8 },
    { input: [16], answer: 4 },
    { input: [626331], answer: -1 },
  ],
  input: (io) => ({ num: io.json(() => io.int(1, 7_999_999)) }),
  // Follows the steps. No value on the way passes 2^53.
  answer({ num }) {
    let steps = 0;
    for (let value = num; value !== 1; steps++) value = value % 2 === 0 ? value / 2 : 3 * value + 1;
    return steps > 500 ? -1 : steps;
  },
  cases: [
    { en: "it takes 501 steps", ko: "501번 만에 1이 되는 수", make: () => [1_056_935] },
    { en: "a value on the way passes 32 bits", ko: "중간 값이 32비트를 넘음", make: () => [159_487] },
  ],
});
