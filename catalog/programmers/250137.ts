import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "[PCCP 기출문제] 1번 / 붕대 감기",
  level: 1,
  samples: [
    {
      input: [
        [5, 1, 5],
        30,
        [
          [2, 10],
          [9, 15],
          [10, 5],
          [11, 5],
        ],
      ],
      answer: 5,
    },
    {
      input: [
        [3, 2, 7],
        20,
        [
          [1, 15],
          [5, 16],
          [8, 6],
        ],
      ],
      answer: -1,
    },
    {
      input: [
        [4, 2, 7],
        20,
        [
          [1, 15],
          [5, 16],
          [8, 6],
        ],
      ],
      answer: -1,
    },
    {
      input: [
        [1, 1, 1],
        5,
        [
          [1, 2],
          [3, 2],
        ],
      ],
      answer: 3,
    },
  ],
  input: (io) => ({
    bandage: io.json(() => [io.int(1, 50), io.int(1, 100), io.int(1, 100)]),
    health: io.json(() => io.int(1, 1000)),
    attacks: io.json(() =>
      io.rows([1, 100], () => [io.int(1, 1000, { sorted: true, distinct: true }), io.int(1, 100)]),
    ),
  }),
  // Heal for the whole gap before each attack at once.
  answer({ bandage: [castTime, perSecond, bonus], health, attacks }) {
    let [left, lastAttack] = [health, 0];
    for (const [time, damage] of attacks) {
      const gap = time - lastAttack - 1;
      left = Math.min(health, left + gap * perSecond + Math.floor(gap / castTime) * bonus) - damage;
      if (left <= 0) return -1;
      lastAttack = time;
    }
    return left;
  },
  cases: [
    {
      en: "several casts between attacks, without reaching full health",
      ko: "공격 사이에 여러 번 시전해도 체력이 다 차지 않음",
      make(random) {
        let time = 0;
        const attacks = random.array(random.size(1, 100, 5), () => [
          (time += random.int(1, 9)),
          random.int(10, 40),
        ]);
        return [random.ints(3, 1, 4), random.int(40, 200), attacks];
      },
    },
  ],
});
