import { defineProblem } from "tsjudge";

const HALF_DAY = 43_200;

/** In half a day the second hand passes the minute hand 708 times and the hour hand 719, once both together. */
function alarmsAfterMidnight(seconds: number): number {
  const passes = (times: number): number => Math.floor((seconds * times) / HALF_DAY);
  return passes(708) + passes(719) - passes(1);
}

export default defineProblem({
  title: "[PCCP 기출문제] 3번 / 아날로그 시계",
  level: 2,
  samples: [
    { input: [0, 5, 30, 0, 7, 0], answer: 2 },
    { input: [12, 0, 0, 12, 0, 30], answer: 1 },
    { input: [0, 6, 1, 0, 6, 6], answer: 0 },
    { input: [11, 59, 30, 12, 0, 0], answer: 1 },
    { input: [11, 58, 59, 11, 59, 0], answer: 1 },
    { input: [1, 5, 5, 1, 5, 6], answer: 2 },
    { input: [0, 0, 0, 23, 59, 59], answer: 2852 },
  ],
  input(io) {
    const [h1, m1, s1, h2, m2, s2] = [23, 59, 59, 23, 59, 59].map((most) => io.json(() => io.int(0, most)));
    io.require(3600 * (h2 - h1) + 60 * (m2 - m1) + s2 - s1 > 0, "the end is not after the start");
    return { h1, m1, s1, h2, m2, s2 };
  },
  // The difference of two counts. On a whole second, hands meet only on the hour.
  answer({ h1, m1, s1, h2, m2, s2 }) {
    const [start, end] = [3600 * h1 + 60 * m1 + s1, 3600 * h2 + 60 * m2 + s2];
    return alarmsAfterMidnight(end) - alarmsAfterMidnight(start) + Number(start % 3600 === 0);
  },
  cases: [
    {
      en: "it starts and ends on the hour",
      ko: "정각에 시작해서 정각에 끝남",
      make: (random) => random.interval(0, 23, 1).flatMap((hour) => [hour, 0, 0]),
    },
    {
      en: "it starts or ends within a second of noon",
      ko: "정오 전후 1초에 시작하거나 끝남",
      make(random) {
        const times = [
          [0, 0, 0],
          [11, 59, 59],
          [12, 0, 0],
          [12, 0, 1],
          [23, 59, 59],
        ];
        return random.interval(0, times.length - 1, 1).flatMap((index) => times[index]);
      },
    },
  ],
});
