import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "더 맵게",
  level: 2,
  efficiency: true,
  samples: [{ input: [[1, 2, 3, 9, 10, 12], 7], answer: 2 }],
  input(io) {
    const scoville = io.json(() => io.ints([2, 1_000_000], 0, 1_000_000));
    const K = io.json(() => io.int(0, 1_000_000_000));
    return { scoville, K };
  },
  // Mixes come out in rising order, so two sorted queues do the work of a heap.
  answer({ scoville, K }) {
    const plain = Int32Array.from(scoville).toSorted();
    const mixes: number[] = [];
    let [plainUsed, mixesUsed] = [0, 0];
    const takeMildest = (): number =>
      (plain[plainUsed] ?? Infinity) <= (mixes[mixesUsed] ?? Infinity)
        ? (plain[plainUsed++] ?? Infinity)
        : mixes[mixesUsed++];
    for (let mildest = takeMildest(); mildest < K; mildest = takeMildest()) {
      const second = takeMildest();
      if (second === Infinity) return -1;
      mixes.push(mildest + 2 * second);
    }
    return mixes.length;
  },
  cases: [
    {
      en: "the very last mix just reaches K",
      ko: "마지막으로 섞은 음식이 정확히 K",
      make: () => [[1, 2, 3], 13],
    },
    {
      en: "K is within reach of a few mixes",
      ko: "몇 번만 섞으면 닿는 K",
      make: (random) => [random.ints(random.size(2, 1000), 0, 30), random.int(0, 120)],
    },
  ],
});
