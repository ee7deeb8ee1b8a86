import { defineProblem, type Random } from "tsjudge";
import { clockOf, timeOf } from "../shared/clock.ts";
import { listOf } from "../shared/lists.ts";

const CLOCKS = listOf(24 * 60, (time) => clockOf(time));

function isLegal(plans: string[][]): boolean {
  const isUnique = (field: number): boolean =>
    new Set(plans.map((plan) => plan[field])).size === plans.length;
  return (
    plans.length >= 3 &&
    plans.length <= 1000 &&
    isUnique(0) &&
    isUnique(1) &&
    plans.every(
      ([name, start, playtime]) =>
        /^[a-z]{2,10}$/.test(name) && CLOCKS.includes(start) && /^([1-9]\d?|100)$/.test(playtime),
    )
  );
}

/** Each name ends in its own place, spelt in letters, so that no two are alike. */
function plansAt(random: Random, starts: number[], longest: number): string[][] {
  return starts.map((start, place) => {
    const ending = String(place)
      .padStart(3, "0")
      .replace(/\d/g, (digit) => "abcdefghij"[Number(digit)]);
    return [random.string(random.int(0, 7)) + ending, CLOCKS[start], String(random.int(1, longest))];
  });
}

export default defineProblem({
  title: "과제 진행하기",
  level: 2,
  samples: [
    {
      input: [
        [
          ["korean", "11:40", "30"],
          ["english", "12:10", "20"],
          ["math", "12:30", "40"],
        ],
      ],
      answer: ["korean", "english", "math"],
    },
    {
      input: [
        [
          ["science", "12:40", "50"],
          ["music", "12:20", "40"],
          ["history", "14:00", "30"],
          ["computer", "12:30", "100"],
        ],
      ],
      answer: ["science", "history", "computer", "music"],
    },
    {
      input: [
        [
          ["aaa", "12:00", "20"],
          ["bbb", "12:10", "30"],
          ["ccc", "12:40", "10"],
        ],
      ],
      answer: ["bbb", "ccc", "aaa"],
    },
  ],
  input: (io) => ({
    plans: io.json(() =>
      io.built(
        (random) => plansAt(random, random.distinct(random.size(3, 1000), 0, CLOCKS.length - 1), 100),
        isLegal,
      ),
    ),
  }),
  // A task ends after its own time and that of every task that starts before it has ended.
  answer({ plans }) {
    const tasks = plans
      .map(([name, start, playtime]) => ({ name, start: timeOf(start), length: Number(playtime) }))
      .sort((a, b) => a.start - b.start);
    const ends = tasks.map(({ name, start, length }, index) => {
      let end = start + length;
      for (let next = index + 1; next < tasks.length && tasks[next].start < end; next++)
        end += tasks[next].length;
      return { name, end };
    });
    return ends.sort((a, b) => a.end - b.end).map(({ name }) => name);
  },
  cases: [
    {
      en: "paused tasks resume in short gaps",
      ko: "짧은 빈 시간에 멈춘 과제를 이어서 진행",
      make(random) {
        const count = random.size(3, 300, 8);
        return [plansAt(random, random.distinct(count, 0, 4 * count), 8)];
      },
    },
  ],
});
