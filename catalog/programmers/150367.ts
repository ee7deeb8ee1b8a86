import { defineProblem, type Random } from "tsjudge";

/** Whether no node of this full tree, read in order, hangs under a dummy. */
function isTree(bits: string): boolean {
  if (!bits.includes("1")) return true;
  const root = (bits.length - 1) / 2;
  return bits[root] === "1" && isTree(bits.slice(0, root)) && isTree(bits.slice(root + 1));
}

function makeBits(random: Random, height: number): string {
  if (height === 0) return "";
  const child = (): string =>
    random.int(0, 3) === 0 ? "0".repeat(2 ** (height - 1) - 1) : makeBits(random, height - 1);
  return `${child()}1${child()}`;
}

export default defineProblem({
  title: "표현 가능한 이진트리",
  level: 3,
  samples: [
    { input: [[7, 42, 5]], answer: [1, 1, 0] },
    { input: [[63, 111, 95]], answer: [1, 1, 0] },
  ],
  input: (io) => ({ numbers: io.json(() => io.ints([1, 10_000], 1, 1e15)) }),
  // Pads the bits to the least full tree. In any taller one, the root would be a dummy.
  answer: ({ numbers }) =>
    numbers.map((number) => {
      const bits = number.toString(2);
      let nodes = 1;
      while (nodes < bits.length) nodes = 2 * nodes + 1;
      return Number(isTree(bits.padStart(nodes, "0")));
    }),
  cases: [
    {
      en: "numbers that are trees, some past 32 bits",
      ko: "이진트리로 표현되는 수 (32비트를 넘는 수 포함)",
      // In a tree of height 6, bit 31 is the root and bit 47 its left child.
      make: (random) => [
        random.array(random.size(1, 1000), () => {
          const height = random.int(1, 5);
          return (
            parseInt(makeBits(random, height), 2) +
            (height === 5 ? random.pick([0, 2 ** 31, 2 ** 31 + 2 ** 47]) : 0)
          );
        }),
      ],
    },
  ],
});
