import { defineProblem } from "tsjudge";
import { tally } from "../shared/lists.ts";
import { plainName } from "../shared/names.ts";

export default defineProblem({
  title: "신고 결과 받기",
  level: 1,
  samples: [
    {
      input: [
        ["muzi", "frodo", "apeach", "neo"],
        ["muzi frodo", "apeach frodo", "frodo neo", "muzi neo", "apeach muzi"],
        2,
      ],
      answer: [2, 1, 1, 0],
    },
    { input: [["con", "ryan"], ["ryan con", "ryan con", "ryan con", "ryan con"], 3], answer: [0, 0] },
  ],
  input(io) {
    const id_list = io.json(() =>
      io.rows([2, 1000], () => plainName(io, [1, 10], "a-z", { distinct: true })),
    );
    const report = io.json(() =>
      io.rows([1, 200_000], () => {
        const users = io.joined(" ", () => [io.oneOf(id_list), io.oneOf(id_list)]);
        io.require(users[0] !== users[1], "nobody may report themselves");
        return users;
      }),
    );
    const k = io.json(() => io.size(1, 200, { name: "k", small: 3 }));
    return { id_list, report, k };
  },
  // Gathers each user's distinct reporters, who all get mail if there are k of them.
  answer({ id_list, report, k }) {
    const reporters = new Map(id_list.map((id) => [id, new Set<string>()]));
    for (const [from, about] of report) reporters.get(about)!.add(from);
    const mails = tally([...reporters.values()].flatMap((users) => (users.size >= k ? [...users] : [])));
    return id_list.map((id) => mails.get(id) ?? 0);
  },
  cases: [
    {
      en: "one id is part of another",
      ko: "다른 ID에 포함되는 ID",
      make: () => [["a", "ab", "b"], ["a ab", "b ab", "ab a", "ab b"], 2],
    },
  ],
});
