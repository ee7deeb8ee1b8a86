import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

const GRACE = 10;

function minutesOf(time: number): number {
  return Math.floor(time / 100) * 60 + (time % 100);
}

function writtenTime(minutes: number): number {
  return Math.floor(minutes / 60) * 100 + (minutes % 60);
}

const TIMES = listOf(18 * 60, (minutes) => writtenTime(6 * 60 + minutes));
const WISHES = TIMES.filter((time) => time >= 700 && time <= 1100);

export default defineProblem({
  title: "유연근무제",
  level: 1,
  samples: [
    {
      input: [
        [700, 800, 1100],
        [
          [710, 2359, 1050, 700, 650, 631, 659],
          [800, 801, 805, 800, 759, 810, 809],
          [1105, 1001, 1002, 600, 1059, 1001, 1100],
        ],
        5,
      ],
      answer: 3,
    },
    {
      input: [
        [730, 855, 700, 720],
        [
          [710, 700, 650, 735, 700, 931, 912],
          [908, 901, 805, 815, 800, 831, 835],
          [705, 701, 702, 705, 710, 710, 711],
          [707, 731, 859, 913, 934, 931, 905],
        ],
        1,
      ],
      answer: 2,
    },
  ],
  input(io) {
    const schedules = io.json(() => io.rows([1, 1000, "n"], () => io.oneOf(WISHES)));
    const timelogs = io.json(() => io.rows(schedules.length, () => listOf(7, () => io.oneOf(TIMES))));
    return { schedules, timelogs, startday: io.json(() => io.int(1, 7)) };
  },
  // Compares in minutes, on weekdays only.
  answer: ({ schedules, timelogs, startday }) =>
    timelogs.filter((week, worker) =>
      week.every(
        (time, day) =>
          (startday - 1 + day) % 7 >= 5 || minutesOf(time) <= minutesOf(schedules[worker]) + GRACE,
      ),
    ).length,
  cases: [
    {
      en: "one arrival within a minute of the deadline",
      ko: "하루만 인정 시각 전후 1분 안에 출근",
      make(random) {
        const wishes = random.array(
          random.size(1, 1000),
          () => random.int(7, 10) * 60 + random.pick([0, 50, 55, 49, 59, 30]),
        );
        const weeks = wishes.map((wish) =>
          listOf(7, () => wish).with(random.int(0, 6), wish + GRACE + random.int(-1, 1)),
        );
        return [wishes.map(writtenTime), weeks.map((week) => week.map(writtenTime)), random.int(1, 7)];
      },
    },
  ],
});
