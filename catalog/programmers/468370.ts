import { defineProblem, type Random } from "tsjudge";
import { ascending, listOf } from "../shared/lists.ts";

function makeMessage(random: Random): string {
  const count = random.size(1, 5000);
  const letters = count <= 10 ? "ab1" : "abcdefghijklmnopqrstuvwxyz0123456789";
  return random.array(count, () => random.string(random.pick([1, 1, 2, 3]), letters)).join(" ");
}

function makeRanges(random: Random, length: number): number[][] {
  const starts = ascending(random.distinct(random.size(1, Math.min(length, 1000), 4), 0, length - 1));
  return starts.map((start, index) => [start, random.int(start, (starts[index + 1] ?? length) - 1)]);
}

function areRanges(ranges: number[][], length: number): boolean {
  const fits = ([start, end]: number[], index: number): boolean =>
    start > (ranges[index - 1]?.[1] ?? -1) && start <= end && end < length;
  return ranges.length >= 1 && ranges.length <= 1000 && ranges.every(fits);
}

export default defineProblem({
  title: "중요한 단어를 스포 방지",
  level: 1,
  samples: [
    {
      input: [
        "here is muzi here is a secret message",
        [
          [0, 3],
          [23, 28],
        ],
      ],
      answer: 1,
    },
    {
      input: [
        "my phone number is 01012345678 and may i have your phone number",
        [
          [5, 5],
          [25, 28],
          [34, 40],
          [53, 59],
        ],
      ],
      answer: 4,
    },
  ],
  input(io) {
    const message = io.json(() =>
      io.built(makeMessage, (text) => text.length <= 20_000 && /^ ?([a-z0-9]+ )*[a-z0-9]+ ?$/.test(text)),
    );
    const ranges = io.json(() =>
      io.built(
        (random) => makeRanges(random, message.length),
        (made) => areRanges(made, message.length),
      ),
    );
    return { message, spoiler_ranges: ranges };
  },
  // Counts the different words that are at least partly hidden wherever they occur.
  answer({ message, spoiler_ranges }) {
    const isHidden = listOf(message.length, () => false);
    for (const [start, end] of spoiler_ranges) isHidden.fill(true, start, end + 1);
    const important = new Set(message.match(/\w+/g));
    for (const { 0: word, index } of message.matchAll(/\w+/g))
      if (!isHidden.slice(index, index + word.length).includes(true)) important.delete(word);
    return important.size;
  },
  cases: [
    { en: "only a space is hidden", ko: "공백만 가려진 구간", make: () => ["ab cd", [[2, 2]]] },
    {
      en: "one word lies in two ranges",
      ko: "한 단어가 두 구간에 걸침",
      make: () => [
        "abc d",
        [
          [0, 0],
          [2, 2],
        ],
      ],
    },
  ],
});
