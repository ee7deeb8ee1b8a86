import { defineProblem, type Random } from "tsjudge";
import { clockOf, timeOf } from "../shared/clock.ts";
import { largest } from "../shared/lists.ts";

const LONGEST = timeOf("99:59:59");

function isTime(clock: string, least: number, most: number): boolean {
  return /^\d\d:[0-5]\d:[0-5]\d$/.test(clock) && timeOf(clock) >= least && timeOf(clock) <= most;
}

function makeLogs(random: Random, length: number): string[] {
  return random.array(random.size(1, 300_000), () =>
    random
      .interval(0, length, 1)
      .map((time) => clockOf(time, 3))
      .join("-"),
  );
}

function areLogs(logs: string[], length: number): boolean {
  const isLog = (log: string): boolean => {
    const [from, to] = log.split("-");
    return isTime(from, 0, length) && isTime(to, timeOf(from) + 1, length);
  };
  return logs.length >= 1 && logs.length <= 300_000 && logs.every(isLog);
}

export default defineProblem({
  title: "광고 삽입",
  level: 3,
  samples: [
    {
      input: [
        "02:03:55",
        "00:14:15",
        [
          "01:20:15-01:45:14",
          "00:40:31-01:00:00",
          "00:25:50-00:48:29",
          "01:30:59-01:53:29",
          "01:37:44-02:02:30",
        ],
      ],
      answer: "01:30:59",
    },
    {
      input: [
        "99:59:59",
        "25:00:00",
        ["69:59:59-89:59:59", "01:00:00-21:00:00", "79:59:59-99:59:59", "11:00:00-31:00:00"],
      ],
      answer: "01:00:00",
    },
    {
      input: ["50:00:00", "50:00:00", ["15:36:51-38:21:49", "10:14:18-15:36:51", "38:21:49-42:51:45"]],
      answer: "00:00:00",
    },
  ],
  input(io) {
    const duration = (most: number, draw: (random: Random) => number): number =>
      timeOf(
        io.json(() =>
          io.built(
            (random) => clockOf(draw(random), 3),
            (clock) => isTime(clock, 1, most),
          ),
        ),
      );
    const play = duration(LONGEST, (random) => random.size(1, LONGEST, 20));
    const advert = duration(play, (random) => random.int(1, play));
    const logs = io.json(() =>
      io.built(
        (random) => makeLogs(random, play),
        (made) => areLogs(made, play),
      ),
    );
    return { play_time: play, adv_time: advert, logs };
  },
  // Sums the changes into viewers per second, and those into the time watched before each second.
  answer({ play_time, adv_time, logs }) {
    const changes = new Int32Array(play_time + 1);
    for (const log of logs) {
      changes[timeOf(log.slice(0, 8))]++;
      changes[timeOf(log.slice(9))]--;
    }
    const watched = [0];
    let viewers = 0;
    for (let second = 0; second < play_time; second++) {
      viewers += changes[second];
      watched.push(watched[second] + viewers);
    }
    const totals = watched.slice(adv_time).map((total, start) => total - watched[start]);
    return clockOf(totals.indexOf(largest(totals)), 3);
  },
});
