import { defineProblem, type Random } from "tsjudge";
import { clockOf, timeOf } from "../shared/clock.ts";
import { ascending, largest } from "../shared/lists.ts";

const DAY = 86_400_000;
const LINE = /^2016-09-15 ([01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3} \d(\.\d{1,3})?s$/;

/** In milliseconds. */
function requestOf(line: string): { end: number; length: number } {
  const [, clock, seconds] = line.split(" ");
  return { end: Math.round(timeOf(clock) * 1000), length: Math.round(parseFloat(seconds) * 1000) };
}

function lineOf(end: number, length: number): string {
  return `2016-09-15 ${clockOf(Math.floor(end / 1000), 3)}.${String(end % 1000).padStart(3, "0")} ${length / 1000}s`;
}

function isLegal(lines: string[]): boolean {
  if (lines.length < 1 || lines.length > 2000 || !lines.every((line) => LINE.test(line))) return false;
  return lines
    .map(requestOf)
    .every(
      ({ end, length }, index, all) => length >= 1 && length <= 3000 && end >= (all[index - 1]?.end ?? 0),
    );
}

function makeLines(random: Random): string[] {
  const count = random.size(1, 2000);
  const span = count * random.pick([1000, 100, 3000]);
  const first = random.pick([3_599_000, 0, DAY - 1 - span]);
  return ascending(random.ints(count, first, first + span)).map((end) =>
    lineOf(end, random.pick([1, 1000, 3000, random.int(1, 3000)])),
  );
}

export default defineProblem({
  title: "[1차] 추석 트래픽",
  level: 3,
  samples: [
    { input: [["2016-09-15 01:00:04.001 2.0s", "2016-09-15 01:00:07.000 2s"]], answer: 1 },
    { input: [["2016-09-15 01:00:04.002 2.0s", "2016-09-15 01:00:07.000 2s"]], answer: 2 },
    {
      input: [
        [
          "2016-09-15 20:59:57.421 0.351s",
          "2016-09-15 20:59:58.233 1.181s",
          "2016-09-15 20:59:58.299 0.8s",
          "2016-09-15 20:59:58.688 1.041s",
          "2016-09-15 20:59:59.591 1.412s",
          "2016-09-15 21:00:00.464 1.466s",
          "2016-09-15 21:00:00.741 1.581s",
          "2016-09-15 21:00:00.748 2.31s",
          "2016-09-15 21:00:00.966 0.381s",
          "2016-09-15 21:00:02.066 2.62s",
        ],
      ],
      answer: 7,
    },
  ],
  input: (io) => ({ lines: io.json(() => io.built(makeLines, isLegal)) }),
  // Some busiest second starts in the last millisecond of a request.
  answer({ lines }) {
    const requests = lines.map(requestOf);
    return largest(
      requests.map(
        (first) =>
          requests.filter(({ end, length }) => end >= first.end && end - length + 1 < first.end + 1000)
            .length,
      ),
    );
  },
  cases: [
    {
      en: "a request starts within a millisecond of a second's end",
      ko: "1초 구간의 끝에서 1ms 차이로 시작하는 요청",
      make(random) {
        const [end, length] = [random.int(3_600_000, DAY - 5000), random.int(1, 3000)];
        return [[lineOf(end, 1000), lineOf(end + random.pick([998, 999]) + length, length)]];
      },
    },
  ],
});
