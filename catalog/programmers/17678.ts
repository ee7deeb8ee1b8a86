import { defineProblem } from "tsjudge";
import { upperBound } from "../../problems/lib/search/binary-search.ts";
import { clockOf } from "../shared/clock.ts";
import { ascending, listOf } from "../shared/lists.ts";

const FIRST_BUS = 9 * 60;

export default defineProblem({
  title: "[1차] 셔틀버스",
  level: 3,
  samples: [
    { input: [1, 1, 5, ["08:00", "08:01", "08:02", "08:03"]], answer: "09:00" },
    { input: [2, 10, 2, ["09:10", "09:09", "08:00"]], answer: "09:09" },
    { input: [2, 1, 2, ["09:00", "09:00", "09:00", "09:00"]], answer: "08:59" },
    { input: [1, 1, 5, ["00:01", "00:01", "00:01", "00:01", "00:01"]], answer: "00:00" },
    { input: [1, 1, 1, ["23:59"]], answer: "09:00" },
    { input: [10, 60, 45, listOf(16, () => "23:59")], answer: "18:00" },
  ],
  input(io) {
    const n = io.json(() => io.size(1, 10, { name: "n", small: 4 }));
    const t = io.json(() => io.int(1, 60));
    const m = io.json(() => io.size(1, 45, { name: "m", small: 4 }));
    const timetable = io.json(() =>
      io.rows([1, 2000], () =>
        io.joined(
          ":",
          () => {
            const hour = io.int(0, 23);
            return [hour, io.int(hour === 0 ? 1 : 0, 59)];
          },
          { width: 2 },
        ),
      ),
    );
    return { n, t, m, timetable };
  },
  // Arrive with the last bus; or, if that fills up, a minute before its last rider.
  answer({ n, t, m, timetable }) {
    const queue = ascending(timetable.map(([hour, minute]) => hour * 60 + minute));
    let latest = 0;
    for (let bus = 0; bus < n; bus++) {
      const leaves = FIRST_BUS + bus * t;
      const riders = queue.splice(0, Math.min(m, upperBound(queue, leaves)));
      latest = riders.length < m ? leaves : riders[m - 1] - 1;
    }
    return clockOf(latest);
  },
  cases: [
    {
      en: "everyone arrives within a minute of some bus",
      ko: "모든 크루가 셔틀 도착 시각 전후 1분 안에 도착",
      make(random) {
        const [n, t, m] = [random.size(1, 10, 3), random.int(1, 60), random.size(1, 45, 3)];
        const arrival = (): string => clockOf(FIRST_BUS + random.int(0, n - 1) * t + random.int(-1, 1));
        return [n, t, m, random.array(random.size(1, 500), arrival)];
      },
    },
  ],
});
