import { defineProblem, type Random } from "tsjudge";
import { listOf } from "../shared/lists.ts";

const LETTERS = "aAbBcCdDeEfFgGhHiIjJkKlLmMnNoOpPqQrRsStTuUvVwWxXyYzZ";

function option(random: Random): string {
  const letters = LETTERS.slice(0, random.pick([6, 12, 52]));
  return random.array(random.size(1, 5, 3), () => random.string(random.size(1, 10, 4), letters)).join(" ");
}

export default defineProblem({
  title: "단축키 지정",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 128,
  examples: [{ input: "4\nAb\nan Cat\naab c\nCab", answer: "[A]b\nan [C]at\naa[b] c\nCab" }],
  input: (io) =>
    io.rows(io.size(1, 30, { name: "N" }), () =>
      io.built(option, (line) => /^[a-z]{1,10}( [a-z]{1,10}){0,4}$/i.test(line)),
    ),
  // The first free initial, or else the first free letter.
  answer(options) {
    const taken = new Set<string>();
    return options.map((line) => {
      const letters = line.toLowerCase();
      const free = listOf(line.length, (place) => place).filter(
        (place) => line[place] !== " " && !taken.has(letters[place]),
      );
      if (free.length === 0) return line;
      const chosen = free.find((place) => place === 0 || line[place - 1] === " ") ?? free[0];
      taken.add(letters[chosen]);
      return `${line.slice(0, chosen)}[${line[chosen]}]${line.slice(chosen + 1)}`;
    });
  },
});
