import { defineProblem, type Random } from "tsjudge";
import { listOf } from "../shared/lists.ts";

const [PILLAR, BEAM] = [0, 1];

/** The parts that stand, as [x, y, kind], each under its values joined. */
type Frame = Map<string, number[]>;

function isHeld(frame: Frame, [x, y, kind]: number[]): boolean {
  const has = (...part: number[]): boolean => frame.has(part.join());
  if (kind === PILLAR) return y === 0 || has(x, y - 1, PILLAR) || has(x - 1, y, BEAM) || has(x, y, BEAM);
  return has(x, y - 1, PILLAR) || has(x + 1, y - 1, PILLAR) || (has(x - 1, y, BEAM) && has(x + 1, y, BEAM));
}

/** The places of the parts that may touch this one, with its own. */
function partsNear([x, y]: number[]): number[][] {
  return [x, x + 1, x - 1].flatMap((column) =>
    [y, y + 1, y - 1].flatMap((row) => [
      [column, row, PILLAR],
      [column, row, BEAM],
    ]),
  );
}

/** Adds the part, or removes it if it stands, unless that leaves something in the air. */
function work(frame: Frame, part: number[]): void {
  const flip = (): unknown => frame.delete(part.join()) || frame.set(part.join(), part);
  flip();
  if (partsNear(part).some((near) => frame.has(near.join()) && !isHeld(frame, near))) flip();
}

function fits(n: number, [x, y, kind]: number[]): boolean {
  if (kind === PILLAR) return x >= 0 && x <= n && y >= 0 && y < n;
  return kind === BEAM && x >= 0 && x < n && y >= 1 && y <= n;
}

function isLegal(n: number, steps: number[][]): boolean {
  const frame: Frame = new Map();
  const isPossible = ([x, y, kind, adds]: number[]): boolean => {
    const part = [x, y, kind];
    if (!fits(n, part) || adds !== Number(!frame.has(part.join()))) return false;
    work(frame, part);
    return true;
  };
  return steps.length >= 1 && steps.length <= 1000 && steps.every(isPossible);
}

/** Works beside what stands already, and mostly on parts that would be held. */
function makeSteps(random: Random, n: number): number[][] {
  const frame: Frame = new Map();
  const first = [random.pick([0, n, 2]), 0, PILLAR];
  return random.array(random.size(1, 1000, 25), () => {
    const near = partsNear(random.pick([first, ...frame.values()])).filter((place) => fits(n, place));
    const held = near.filter((place) => isHeld(frame, place));
    const part = random.pick(random.int(0, 5) < 5 && held.length > 0 ? held : near);
    const step = [...part, Number(!frame.has(part.join()))];
    work(frame, part);
    return step;
  });
}

export default defineProblem({
  title: "기둥과 보 설치",
  level: 3,
  samples: [
    {
      input: [
        5,
        [
          [1, 0, 0, 1],
          [1, 1, 1, 1],
          [2, 1, 0, 1],
          [2, 2, 1, 1],
          [5, 0, 0, 1],
          [5, 1, 0, 1],
          [4, 2, 1, 1],
          [3, 2, 1, 1],
        ],
      ],
      answer: [
        [1, 0, 0],
        [1, 1, 1],
        [2, 1, 0],
        [2, 2, 1],
        [3, 2, 1],
        [4, 2, 1],
        [5, 0, 0],
        [5, 1, 0],
      ],
    },
    {
      input: [
        5,
        [
          [0, 0, 0, 1],
          [2, 0, 0, 1],
          [4, 0, 0, 1],
          [0, 1, 1, 1],
          [1, 1, 1, 1],
          [2, 1, 1, 1],
          [3, 1, 1, 1],
          [2, 0, 0, 0],
          [1, 1, 1, 0],
          [2, 2, 0, 1],
        ],
      ],
      answer: [
        [0, 0, 0],
        [0, 1, 1],
        [1, 1, 1],
        [2, 1, 1],
        [3, 1, 1],
        [4, 0, 0],
      ],
    },
  ],
  input(io) {
    const n = io.json(() => io.size(5, 100, { name: "n" }));
    return {
      n,
      build_frame: io.json(() =>
        io.built(
          (random) => makeSteps(random, n),
          (steps) => isLegal(n, steps),
        ),
      ),
    };
  },
  answer({ build_frame }) {
    const frame: Frame = new Map();
    for (const step of build_frame) work(frame, step.slice(0, 3));
    return [...frame.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  },
  cases: [
    {
      en: "a tower up to the top corner of the wall",
      ko: "벽면의 맨 위 모서리까지 쌓은 탑",
      make: () => [5, [...listOf(5, (y) => [5, y, PILLAR, 1]), [4, 5, BEAM, 1], [5, 4, PILLAR, 0]]],
    },
  ],
});
