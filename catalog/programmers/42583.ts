import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "다리를 지나는 트럭",
  level: 2,
  samples: [
    { input: [2, 10, [7, 4, 5, 6]], answer: 8 },
    { input: [100, 100, [10]], answer: 101 },
    { input: [100, 100, [10, 10, 10, 10, 10, 10, 10, 10, 10, 10]], answer: 110 },
  ],
  input(io) {
    const bridge_length = io.json(() => io.size(1, 10_000, { name: "bridge_length" }));
    const weight = io.json(() => io.int(1, 10_000));
    const truck_weights = io.json(() => io.ints([1, 10_000], 1, weight));
    return { bridge_length, weight, truck_weights };
  },
  // The judge accepts moving the whole bridge along each second, so a long bridge gets few trucks.
  random(random) {
    const trucks = random.size(1, 10_000);
    const length = random.size(1, Math.min(10_000, Math.floor(Math.sqrt(2e8 / trucks))));
    const weight = random.int(1, 10_000);
    return [length, weight, random.ints(trucks, 1, weight)];
  },
  // Each truck enters a second after the one before, or when enough of those ahead have left.
  answer({ bridge_length, weight, truck_weights }) {
    const entered: number[] = [];
    let [time, load, first] = [0, 0, 0];
    for (const truck of truck_weights) {
      time++;
      for (load += truck; load > weight; first++) {
        load -= truck_weights[first];
        time = Math.max(time, entered[first] + bridge_length);
      }
      entered.push(time);
    }
    return time + bridge_length;
  },
  cases: [
    {
      en: "many trucks on a short bridge",
      ko: "짧은 다리를 건너는 많은 트럭",
      make: (random) => [random.int(2, 20), 10, random.ints(random.size(2, 10_000), 1, 10)],
    },
  ],
});
