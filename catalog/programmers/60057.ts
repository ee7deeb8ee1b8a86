import { defineProblem } from "tsjudge";
import { listOf, smallest } from "../shared/lists.ts";

function compressedLength(text: string, unit: number): number {
  let [length, repeats] = [0, 1];
  for (let start = 0; start < text.length; start += unit) {
    const piece = text.slice(start, start + unit);
    if (text.startsWith(piece, start + unit)) repeats++;
    else [length, repeats] = [length + (repeats > 1 ? `${repeats}${piece}` : piece).length, 1];
  }
  return length;
}

export default defineProblem({
  title: "문자열 압축",
  level: 2,
  samples: [
    { input: ["aabbaccc"], answer: 7 },
    { input: ["ababcdcdababcdcd"], answer: 9 },
    { input: ["abcabcdede"], answer: 8 },
    { input: ["abcabcabcabcdededededede"], answer: 14 },
    { input: ["xababcdcdababcdcd"], answer: 17 },
  ],
  input: (io) => ({ s: io.json(() => io.word([1, 1000], "a-z")) }),
  // Try every unit.
  answer: ({ s }) => smallest(listOf(s.length, (index) => compressedLength(s, index + 1))),
  cases: [
    {
      en: "runs of pieces, some repeated ten times or more",
      ko: "같은 조각이 열 번 이상 반복되기도 함",
      make: (random) => [
        random
          .array(random.size(1, 25, 3), () =>
            random.string(random.int(1, 3), "abc").repeat(random.int(1, 13)),
          )
          .join(""),
      ],
    },
  ],
});
