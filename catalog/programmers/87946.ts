import { defineProblem } from "tsjudge";

function mostVisits(energy: number, dungeons: number[][]): number {
  const visits = dungeons.map(([needed, spent], index) =>
    energy < needed ? 0 : 1 + mostVisits(energy - spent, dungeons.toSpliced(index, 1)),
  );
  return Math.max(0, ...visits);
}

export default defineProblem({
  title: "피로도",
  level: 2,
  samples: [
    {
      input: [
        80,
        [
          [80, 20],
          [50, 40],
          [30, 10],
        ],
      ],
      answer: 3,
    },
  ],
  input(io) {
    const k = io.json(() => io.int(1, 5000));
    const dungeons = io.json(() =>
      io.rows([1, 8], () => {
        const needed = io.int(1, 1000);
        return [needed, io.int(1, needed)];
      }),
    );
    return { k, dungeons };
  },
  // Tries every order.
  answer: ({ k, dungeons }) => mostVisits(k, dungeons),
  cases: [
    {
      en: "energy for only some of the dungeons",
      ko: "일부 던전만 돌 수 있는 피로도",
      make(random) {
        const k = random.int(5, 30);
        const dungeons = random.array(random.size(2, 8), () => {
          const spent = random.int(1, Math.ceil(k / 2));
          return [random.int(spent, k), spent];
        });
        return [k, dungeons];
      },
    },
  ],
});
