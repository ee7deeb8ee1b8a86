import { defineProblem, type Random } from "tsjudge";
import { tally } from "../shared/lists.ts";

function makeNames(random: Random): string[] {
  const others = ["Jane", "Lee", "Park", "K", "kim", "Kimberly"];
  const names = random.array(random.size(1, 1000), () => random.pick(others));
  return names.with(random.int(0, names.length - 1), "Kim");
}

function isLegal(names: string[]): boolean {
  return (
    names.length <= 1000 && tally(names).get("Kim") === 1 && names.every((name) => /^.{1,20}$/.test(name))
  );
}

export default defineProblem({
  title: "서울에서 김서방 찾기",
  level: 1,
  samples: [{ input: [["Jane", "Kim"]], answer: "김서방은 1에 있다" }],
  input: (io) => ({ seoul: io.json(() => io.built(makeNames, isLegal)) }),
  // Positions count from 0.
  answer: ({ seoul }) => `김서방은 ${seoul.indexOf("Kim")}에 있다`,
});
