import { defineProblem, type Random } from "tsjudge";

/** How many different sets of users the patterns can stand for, one user each. */
function countLists(users: string[], patterns: string[]): number {
  let lists = new Set([0]);
  for (const pattern of patterns) {
    const shape = new RegExp(`^${pattern.replaceAll("*", ".")}$`);
    const bits = users.flatMap((user, index) => (shape.test(user) ? [1 << index] : []));
    lists = new Set(
      [...lists].flatMap((list) => bits.filter((bit) => !(list & bit)).map((bit) => list | bit)),
    );
  }
  return lists.size;
}

function hide(random: Random, users: string[]): string[] {
  return random.distinct(random.size(1, users.length), 0, users.length - 1).map((index) => {
    const letters = [...users[index]].map((letter) => random.pick(["*", letter]));
    return letters.with(random.int(0, letters.length - 1), "*").join("");
  });
}

const USERS = ["frodo", "fradi", "crodo", "abc123", "frodoc"];

export default defineProblem({
  title: "불량 사용자",
  level: 3,
  samples: [
    { input: [USERS, ["fr*d*", "abc1**"]], answer: 2 },
    { input: [USERS, ["*rodo", "*rodo", "******"]], answer: 2 },
    { input: [USERS, ["fr*d*", "*rodo", "******", "******"]], answer: 3 },
  ],
  input(io) {
    const users = io.json(() => io.rows([1, 8], () => io.word([1, 8], "a-z0-9", { distinct: true })));
    const isLegal = (patterns: string[]): boolean =>
      patterns.length > 0 &&
      patterns.every((pattern) => /^[a-z0-9]*\*[a-z0-9*]*$/.test(pattern)) &&
      countLists(users, patterns) > 0;
    return { user_id: users, banned_id: io.json(() => io.built((random) => hide(random, users), isLegal)) };
  },
  // Keeps each set of users as a bit mask, so that order does not count.
  answer: ({ user_id, banned_id }) => countLists(user_id, banned_id),
  cases: [
    {
      en: "short ids that are much alike",
      ko: "서로 비슷한 짧은 아이디들",
      make(random) {
        const users = [
          ...new Set(random.array(random.size(2, 8), () => random.string(random.int(1, 3), "ab"))),
        ];
        return [users, hide(random, users)];
      },
    },
    {
      en: "every pattern fits every user",
      ko: "모든 불량 사용자가 모든 응모자와 일치",
      make: () => [[..."abcdefgh"], [..."********"]],
    },
  ],
});
