import { defineProblem } from "tsjudge";

const MONTH = 28;
const YEAR = 12 * MONTH;

interface Records {
  today: number[];
  terms: { kind: string; months: number }[];
  privacies: { date: number[]; kind: string }[];
}

function dayOf([year, month, day]: number[]): number {
  return (year - 2000) * YEAR + (month - 1) * MONTH + day - 1;
}

function dateOf(day: number): string {
  const parts = [2000 + Math.floor(day / YEAR), 1 + Math.floor((day % YEAR) / MONTH), 1 + (day % MONTH)];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}

function expired({ today, terms, privacies }: Records): number[] {
  const lives = new Map(terms.map(({ kind, months }) => [kind, months * MONTH]));
  return privacies.flatMap(({ date, kind }, index) =>
    dayOf(date) + lives.get(kind)! <= dayOf(today) ? [index + 1] : [],
  );
}

export default defineProblem({
  title: "개인정보 수집 유효기간",
  level: 1,
  samples: [
    {
      input: [
        "2022.05.19",
        ["A 6", "B 12", "C 3"],
        ["2021.05.02 A", "2021.07.01 B", "2022.02.19 C", "2022.02.20 C"],
      ],
      answer: [1, 3],
    },
    {
      input: [
        "2020.01.01",
        ["Z 3", "D 5"],
        ["2019.01.01 D", "2019.11.15 Z", "2019.08.02 D", "2019.07.01 D", "2018.12.28 Z"],
      ],
      answer: [1, 4, 5],
    },
  ],
  input(io) {
    const dateUpTo = (year: number): number[] =>
      io.joined(".", () => [io.int(2000, year), io.int(1, 12), io.int(1, MONTH)], { width: 2 });
    const today = io.json(() => dateUpTo(2022));
    io.require(dayOf(today) >= MONTH, "nothing can have expired yet");
    const terms = io.json(() =>
      io.rows([1, 20], () =>
        io.joined(" ", () => ({ kind: io.word(1, "A-Z", { distinct: true }), months: io.int(1, 100) })),
      ),
    );
    const kinds = terms.map(({ kind }) => kind);
    const privacies = io.json(() =>
      io.rows([1, 100], () => {
        const privacy = io.joined(" ", () => ({ date: dateUpTo(today[0]), kind: io.oneOf(kinds) }));
        io.require(dayOf(privacy.date) < dayOf(today), "a date is not before today");
        return privacy;
      }),
    );
    io.require(expired({ today, terms, privacies }).length > 0, "nothing has expired");
    return { today, terms, privacies };
  },
  // Counts every date in days.
  answer: expired,
  cases: [
    {
      en: "terms that end within a day of today",
      ko: "유효기간이 오늘 전후 하루 안에 끝남",
      make(random) {
        const today =
          random.int(9, 22) * YEAR + random.pick([0, 11, 1, 5]) * MONTH + random.pick([0, 27, 1, 14]);
        const months = random.int(1, 100);
        return [
          dateOf(today),
          [`A ${months}`],
          [-1, 0, 1].map((late) => `${dateOf(today - months * MONTH + late)} A`),
        ];
      },
    },
  ],
});
