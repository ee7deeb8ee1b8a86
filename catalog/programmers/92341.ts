import { defineProblem, type Random } from "tsjudge";
import { timeOf, clockOf } from "../shared/clock.ts";
import { ascending } from "../shared/lists.ts";

const LAST_MINUTE = timeOf("23:59");

function makeRecords(random: Random): string[] {
  const length = random.size(1, 1000);
  const cars = random.distinct(random.int(1, length), 0, 9999);
  const lastSeen = new Map<number, number>();
  const parked = new Set<number>();
  return ascending(random.ints(length, 0, LAST_MINUTE)).flatMap((drawn, index) => {
    const time = index === 0 ? Math.min(drawn, LAST_MINUTE - 1) : drawn;
    const car = random.pick(cars);
    if (lastSeen.get(car) === time || (time === LAST_MINUTE && !parked.has(car))) return [];
    lastSeen.set(car, time);
    if (!parked.delete(car)) parked.add(car);
    return `${clockOf(time)} ${String(car).padStart(4, "0")} ${parked.has(car) ? "IN" : "OUT"}`;
  });
}

function isLegal(records: string[]): boolean {
  const parked = new Set<string>();
  const isPossible = (record: string, index: number): boolean => {
    const [clock, car, way] = record.split(" ");
    if (!parked.delete(car)) parked.add(car);
    return (
      /^([01]\d|2[0-3]):[0-5]\d \d{4} \w+$/.test(record) &&
      (index === 0 || records[index - 1].slice(0, 5) <= clock) &&
      (parked.has(car) ? way === "IN" && clock !== "23:59" : way === "OUT")
    );
  };
  const moments = new Set(records.map((record) => record.slice(0, 10)));
  return (
    records.length >= 1 &&
    records.length <= 1000 &&
    moments.size === records.length &&
    records.every(isPossible)
  );
}

export default defineProblem({
  title: "주차 요금 계산",
  level: 2,
  samples: [
    {
      input: [
        [180, 5000, 10, 600],
        [
          "05:34 5961 IN",
          "06:00 0000 IN",
          "06:34 0000 OUT",
          "07:59 5961 OUT",
          "07:59 0148 IN",
          "18:59 0000 IN",
          "19:09 0148 OUT",
          "22:59 5961 IN",
          "23:00 5961 OUT",
        ],
      ],
      answer: [14600, 34400, 5000],
    },
    {
      input: [
        [120, 0, 60, 591],
        ["16:00 3961 IN", "16:00 0202 IN", "18:00 3961 OUT", "18:00 0202 OUT", "23:58 3961 IN"],
      ],
      answer: [0, 591],
    },
    { input: [[1, 461, 1, 10], ["00:00 1234 IN"]], answer: [14841] },
  ],
  input(io) {
    const fees = io.json(() => [io.int(1, 1439), io.int(0, 100_000), io.int(1, 1439), io.int(1, 10_000)]);
    const records = io.json(() => io.built(makeRecords, isLegal));
    return { fees, records };
  },
  // Coming in adds the rest of the day to a car's time, and going out takes the rest off again.
  answer({ fees: [baseTime, baseFee, unitTime, unitFee], records }) {
    const minutes = new Map<string, number>();
    for (const [clock, car, way] of records.map((record) => record.split(" ")))
      minutes.set(car, (minutes.get(car) ?? 0) + (way === "IN" ? 1 : -1) * (LAST_MINUTE - timeOf(clock)));
    return [...minutes.keys()]
      .toSorted()
      .map((car) => baseFee + Math.ceil(Math.max(0, minutes.get(car)! - baseTime) / unitTime) * unitFee);
  },
});
