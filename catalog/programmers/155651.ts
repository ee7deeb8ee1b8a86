import { defineProblem } from "tsjudge";
import { clockOf, timeOf } from "../shared/clock.ts";
import { largest, listOf } from "../shared/lists.ts";

const CLEANING = 10;
const CLOCKS = listOf(24 * 60, (minute) => clockOf(minute));

export default defineProblem({
  title: "호텔 대실",
  level: 2,
  samples: [
    {
      input: [
        [
          ["15:00", "17:00"],
          ["16:40", "18:20"],
          ["14:20", "15:20"],
          ["14:10", "19:20"],
          ["18:20", "21:20"],
        ],
      ],
      answer: 3,
    },
    {
      input: [
        [
          ["09:10", "10:10"],
          ["10:20", "12:20"],
        ],
      ],
      answer: 1,
    },
    {
      input: [
        [
          ["10:20", "12:30"],
          ["10:20", "12:30"],
          ["10:20", "12:30"],
        ],
      ],
      answer: 3,
    },
  ],
  input(io) {
    const clock = (earliest: number, latest: number): string => io.oneOf(CLOCKS.slice(earliest, latest + 1));
    const book_time = io.json(() =>
      io.rows([1, 1000], () => {
        const start = clock(0, CLOCKS.length - 2);
        return [start, clock(timeOf(start) + 1, CLOCKS.length - 1)];
      }),
    );
    return { book_time };
  },
  // The most rooms that are in use, or being cleaned, when some guest arrives.
  answer({ book_time }) {
    const stays = book_time.map((stay) => stay.map(timeOf));
    return largest(
      stays.map(([now]) => stays.filter(([start, end]) => start <= now && now < end + CLEANING).length),
    );
  },
  cases: [
    {
      en: "gaps of about ten minutes",
      ko: "10분 안팎의 간격",
      make: (random) => {
        let time = random.pick([0, 45, 590]);
        return [
          random.array(random.size(2, 15, 4), () => {
            const stay = [time, time + random.int(1, 40)];
            time = stay[1] + random.int(9, 11);
            return stay.map((minute) => CLOCKS[minute]);
          }),
        ];
      },
    },
    {
      en: "cleaning runs past midnight",
      ko: "청소가 자정을 넘김",
      make: () => [
        [
          ["23:00", "23:55"],
          ["23:58", "23:59"],
        ],
      ],
    },
  ],
});
