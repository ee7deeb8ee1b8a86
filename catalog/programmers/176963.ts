import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";
import { nameOf } from "../shared/names.ts";

const [FIRST_NAME, LAST_NAME] = [26 ** 2, 26 ** 7 - 1];

export default defineProblem({
  title: "추억 점수",
  level: 1,
  samples: [
    {
      input: [
        ["may", "kein", "kain", "radi"],
        [5, 10, 1, 3],
        [
          ["may", "kein", "kain", "radi"],
          ["may", "kein", "brin", "deny"],
          ["kon", "kain", "may", "coni"],
        ],
      ],
      answer: [19, 15, 6],
    },
    {
      input: [
        ["kali", "mari", "don"],
        [11, 1, 55],
        [
          ["kali", "mari", "don"],
          ["pony", "tom", "teddy"],
          ["con", "mona", "don"],
        ],
      ],
      answer: [67, 0, 55],
    },
    {
      input: [
        ["may", "kein", "kain", "radi"],
        [5, 10, 1, 3],
        [["may"], ["kein", "deny", "may"], ["kon", "coni"]],
      ],
      answer: [5, 15, 0],
    },
  ],
  input(io) {
    const people = (least: number): string[] =>
      io.rows([least, 100], () => io.word([3, 7], "a-z", { distinct: true }));
    const name = io.json(() => people(3));
    const yearning = io.json(() => io.ints(name.length, 1, 100));
    const photo = io.json(() => io.rows([3, 100], () => people(1)));
    return { name, yearning, photo };
  },
  // Photos are drawn from the named people and a few strangers.
  random(random) {
    const count = random.size(3, 100, 5);
    const everyone = random.distinct(count + 3, FIRST_NAME, LAST_NAME).map(nameOf);
    const drawPhoto = (): string[] =>
      random.distinct(random.size(1, count, 4), 0, everyone.length - 1).map((person) => everyone[person]);
    return [
      everyone.slice(0, count),
      random.ints(count, 1, 100),
      random.array(random.size(3, 100, 4), drawPhoto),
    ];
  },
  answer({ name, yearning, photo }) {
    const points = new Map(name.map((person, index) => [person, yearning[index]]));
    return photo.map((people) => sum(people.map((person) => points.get(person) ?? 0)));
  },
  cases: [
    {
      en: "one name is part of another",
      ko: "다른 이름의 일부인 이름",
      make: () => [
        ["ann", "anna", "bob"],
        [1, 2, 4],
        [["anna"], ["ann"], ["bobby"]],
      ],
    },
  ],
});
