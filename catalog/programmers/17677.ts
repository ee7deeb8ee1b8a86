import { defineProblem } from "tsjudge";
import { sum, listOf, tally } from "../shared/lists.ts";

function pairsOf(text: string): string[] {
  return listOf(text.length - 1, (start) => text.slice(start, start + 2).toLowerCase()).filter((pair) =>
    /^[a-z]{2}$/.test(pair),
  );
}

export default defineProblem({
  title: "[1차] 뉴스 클러스터링",
  level: 2,
  samples: [
    { input: ["FRANCE", "french"], answer: 16384 },
    { input: ["handshake", "shake hands"], answer: 65536 },
    { input: ["aa1+aa2", "AAAA12"], answer: 43690 },
    { input: ["E=M*C^2", "e=m*c^2"], answer: 65536 },
  ],
  input(io) {
    const text = (): string => io.json(() => io.word([2, 1000], "a-zA-Z0-9 _+*=^@[`{"));
    return { str1: text(), str2: text() };
  },
  // The shared pairs are counted with their repeats, and the union is all the pairs less those.
  answer({ str1, str2 }) {
    const [first, second] = [pairsOf(str1), pairsOf(str2)];
    const inSecond = tally(second);
    const shared = sum([...tally(first)].map(([pair, count]) => Math.min(count, inSecond.get(pair) ?? 0)));
    const union = first.length + second.length - shared;
    return union === 0 ? 65_536 : Math.floor((shared * 65_536) / union);
  },
  cases: [
    {
      en: "pairs that repeat, in both cases and among signs",
      ko: "대소문자와 기호가 섞여 반복되는 글자 쌍",
      make: (random) => random.array(2, () => random.string(random.size(2, 1000), "abzABZ_{ ")),
    },
    { en: "only one text has a pair of letters", ko: "한쪽만 공집합", make: () => ["ab", "a1"] },
  ],
});
