import { defineProblem } from "tsjudge";

function earliest(word: string): string {
  const kept: string[] = [];
  for (const digit of word)
    if (digit === "0" && kept.at(-1) === "1" && kept.at(-2) === "1") kept.length -= 2;
    else kept.push(digit);
  const rest = kept.join("");
  const place = rest.lastIndexOf("0") + 1;
  return rest.slice(0, place) + "110".repeat((word.length - rest.length) / 3) + rest.slice(place);
}

export default defineProblem({
  title: "110 옮기기",
  level: 3,
  samples: [{ input: [["1110", "100111100", "0111111010"]], answer: ["1101", "100110110", "0110110111"] }],
  input: (io) => ({
    s: io.json(() => io.rows([1, 1_000_000], () => io.word([1, 1_000_000], "01", { maxSum: 1_000_000 }))),
  }),
  // A stack takes out every 110, and they all go back after the last 0.
  answer: ({ s }) => s.map(earliest),
  cases: [
    {
      en: "each removal makes a new 110",
      ko: "110을 뽑을 때마다 새 110이 생김",
      make(random) {
        const count = random.size(1, 333_333);
        return [["11".repeat(count) + "0".repeat(count)]];
      },
    },
  ],
});
