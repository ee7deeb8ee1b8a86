import { defineProblem } from "tsjudge";
import { plainName } from "../shared/names.ts";

export default defineProblem({
  title: "인사성 밝은 곰곰이",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 1024,
  examples: [{ input: "6\nENTER\nkim\nlee\nkim\nENTER\nkim", answer: "3" }],
  input: (io) =>
    io.rows(io.size(1, 100_000, { name: "N" }), (line) =>
      line === 0 ? io.oneOf(["ENTER"]) : plainName(io, [1, 20], "a-zA-Z0-9"),
    ),
  // Counts the different names after each ENTER.
  answer(log) {
    const greeted = new Set<string>();
    let greetings = 0;
    for (const line of log)
      if (line === "ENTER") greeted.clear();
      else if (!greeted.has(line)) {
        greeted.add(line);
        greetings++;
      }
    return greetings;
  },
  cases: [
    {
      en: "the same people chat after several entrances",
      ko: "여러 번의 입장 뒤에 같은 사람들이 채팅함",
      make(random) {
        const n = random.size(2, 100_000, 14);
        return [
          n,
          "ENTER",
          ...random.array(n - 1, () => random.pick(["a", "A", "enter", "ENTER1", "ENTER"])),
        ];
      },
    },
  ],
});
