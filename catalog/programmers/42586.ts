import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "기능개발",
  level: 2,
  samples: [
    {
      input: [
        [93, 30, 55],
        [1, 30, 5],
      ],
      answer: [2, 1],
    },
    {
      input: [
        [95, 90, 99, 99, 80, 99],
        [1, 1, 1, 1, 1, 1],
      ],
      answer: [1, 3, 2],
    },
  ],
  input(io) {
    const progresses = io.json(() => io.ints([1, 100], 1, 99));
    const speeds = io.json(() => io.ints(progresses.length, 1, 100));
    return { progresses, speeds };
  },
  // A feature that is done later than all before it starts a new release.
  answer({ progresses, speeds }) {
    const releases: number[] = [];
    let releaseDay = 0;
    progresses.forEach((progress, index) => {
      const day = Math.ceil((100 - progress) / speeds[index]);
      if (day > releaseDay) releases.push(0);
      releaseDay = Math.max(releaseDay, day);
      releases[releases.length - 1]++;
    });
    return releases;
  },
  cases: [
    {
      en: "different fractions of a day round up to the same day",
      ko: "올림하면 같은 날에 끝나는 작업",
      make: () => [
        [96, 94],
        [3, 3],
      ],
    },
  ],
});
