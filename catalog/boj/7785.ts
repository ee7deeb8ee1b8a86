import { defineProblem } from "tsjudge";

/** A name of its own for each number, with the digits of base 26 as letters. */
function nameOf(index: number): string {
  return index.toString(26).replace(/\d/g, (digit) => "QRSTUVWXYZ"[Number(digit)]);
}

export default defineProblem({
  title: "회사에 있는 사람",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  samples: [{ input: "4\nBaha enter\nAskar enter\nBaha leave\nArtem enter", answer: "Askar\nArtem" }],
  input(io) {
    const inside = new Set<string>();
    io.rows(io.size(2, 1_000_000, { name: "n" }), () => {
      const name = io.word([1, 5], "a-zA-Z");
      if (io.oneOf([inside.has(name) ? "leave" : "enter"]) === "enter") inside.add(name);
      else inside.delete(name);
    });
    return inside;
  },
  // Long logs have many people. One who enters and leaves a million times slows V8's Map, which the judge accepts.
  random(random) {
    const count = random.size(2, 1_000_000);
    const people = random.array(Math.ceil(0.7 * count), (index) =>
      count > 1000 ? nameOf(index) : random.string(random.int(1, 5), "abzABZ"),
    );
    const inside = new Set<string>();
    const log = random.array(count, (index) => {
      const name = count > 1000 ? people[(index * 7919) % people.length] : random.pick(people);
      if (inside.delete(name)) return `${name} leave`;
      inside.add(name);
      return `${name} enter`;
    });
    return [count, ...log];
  },
  // Reading the log has left those who are inside. They are ordered by character codes.
  answer: (inside) => [...inside].toSorted().toReversed(),
  cases: [
    {
      en: "someone leaves and comes back",
      ko: "퇴근했다가 다시 출근함",
      make: () => [4, "Kim enter", "Kim leave", "Lee enter", "Kim enter"],
    },
    {
      en: "names in upper and lower case",
      ko: "대문자와 소문자가 섞인 이름",
      make: () => [3, "a enter", "B enter", "A enter"],
    },
  ],
});
