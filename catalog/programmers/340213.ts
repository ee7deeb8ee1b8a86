import { defineProblem, type Io } from "tsjudge";
import { clockOf } from "../shared/clock.ts";

/** A time in min..max seconds. */
function moment(io: Io, min: number, max: number): number {
  const parts = (): number[] => {
    const minutes = io.int(Math.floor(min / 60), Math.floor(max / 60));
    return [minutes, io.int(Math.max(0, min - 60 * minutes), Math.min(59, max - 60 * minutes))];
  };
  const [minutes, seconds] = io.json(() => io.joined(":", parts, { width: 2 }));
  return 60 * minutes + seconds;
}

export default defineProblem({
  title: "[PCCP 기출문제] 1번 / 동영상 재생기",
  level: 1,
  samples: [
    { input: ["34:33", "13:00", "00:55", "02:55", ["next", "prev"]], answer: "13:00" },
    { input: ["10:55", "00:05", "00:15", "06:55", ["prev", "next", "next"]], answer: "06:55" },
    { input: ["07:22", "04:05", "00:15", "04:07", ["next"]], answer: "04:17" },
  ],
  input(io) {
    const video_len = moment(io, 1, 3599);
    const pos = moment(io, 0, video_len);
    const op_start = moment(io, 0, video_len - 1);
    const op_end = moment(io, op_start + 1, video_len);
    const commands = io.json(() => io.rows([1, 100], () => io.oneOf(["prev", "next"])));
    return { video_len, pos, op_start, op_end, commands };
  },
  // The opening is skipped at the start, and after every command.
  answer({ video_len, pos, op_start, op_end, commands }) {
    const skipped = (time: number): number => (time >= op_start && time <= op_end ? op_end : time);
    let time = skipped(pos);
    for (const command of commands)
      time = skipped(command === "prev" ? Math.max(0, time - 10) : Math.min(video_len, time + 10));
    return clockOf(time);
  },
  cases: [
    {
      en: "a step lands on the edge of the opening",
      ko: "이동한 위치가 오프닝 구간의 경계에 걸림",
      make(random) {
        const length = random.int(2, 16);
        const times = [length, random.int(0, length), ...random.interval(0, length, 1)];
        return [
          ...times.map((time) => clockOf(5 * time)),
          random.array(random.int(1, 4), () => random.pick(["prev", "next"])),
        ];
      },
    },
  ],
});
