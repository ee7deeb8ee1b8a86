import { defineProblem } from "tsjudge";
import { ascending } from "../shared/lists.ts";

/** Spells count from 1: "z" is 26 and "aa" is 27. */
function rankOf(spell: string): number {
  return [...spell].reduce((rank, letter) => rank * 26 + (letter.charCodeAt(0) - 96), 0);
}

function spellOf(rank: number): string {
  return rank === 0 ? "" : spellOf(Math.floor((rank - 1) / 26)) + String.fromCharCode(97 + ((rank - 1) % 26));
}

export default defineProblem({
  title: "봉인된 주문",
  level: 3,
  samples: [
    { input: [30, ["d", "e", "bb", "aa", "ae"]], answer: "ah" },
    { input: [7388, ["gqk", "kdn", "jxj", "jxi", "fug", "jxg", "ewq", "len", "bhc"]], answer: "jxk" },
  ],
  input: (io) => ({
    n: io.json(() => io.int(1, 1e15)),
    bans: io.json(() => io.rows([1, 300_000], () => io.word([1, 11], "a-z", { distinct: true }))),
  }),
  // In rising order, each ban at or before the wanted spell moves it on by one.
  answer: ({ n, bans }) =>
    spellOf(ascending(bans.map(rankOf)).reduce((rank, ban) => (ban <= rank ? rank + 1 : rank), n)),
  cases: [
    {
      en: "bans around the n-th spell, near a z",
      ko: "z로 끝나는 주문 근처에서 n번째 앞뒤가 삭제됨",
      make(random) {
        const n = rankOf("z".repeat(random.int(1, 10))) - random.int(0, 5);
        return [n, random.distinct(random.int(1, 6), n - 2, n + 5).map(spellOf)];
      },
    },
  ],
});
