import { defineProblem } from "tsjudge";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "체육복",
  level: 1,
  samples: [
    { input: [5, [2, 4], [1, 3, 5]], answer: 5 },
    { input: [5, [2, 4], [3]], answer: 4 },
    { input: [3, [3], [1]], answer: 2 },
  ],
  input(io) {
    const n = io.json(() => io.size(2, 30, { name: "n" }));
    const lost = io.json(() => io.distinct([1, n], 1, n));
    const reserve = io.json(() => io.distinct([1, n], 1, n));
    return { n, lost, reserve };
  },
  // From the lowest number up, each borrows from below if that can be done, and else from above.
  answer({ n, lost, reserve }) {
    const spare = new Set(reserve.filter((student) => !lost.includes(student)));
    let present = n;
    for (const student of ascending(lost))
      if (!reserve.includes(student) && !spare.delete(student - 1) && !spare.delete(student + 1)) present--;
    return present;
  },
  cases: [
    { en: "the lists are not sorted", ko: "정렬되지 않은 번호", make: () => [5, [4, 2], [3, 5]] },
    {
      en: "a student with a spare was robbed too",
      ko: "여벌을 가져온 학생도 도난당함",
      make: () => [3, [1, 2], [2, 3]],
    },
    {
      en: "lenders and borrowers alternate",
      ko: "빌려줄 학생과 빌릴 학생이 번갈아 있음",
      make: (random) => {
        const n = random.size(4, 30);
        const students = random.permutation(n);
        const side = random.int(0, 1);
        return [
          n,
          students.filter((student) => student % 2 === side),
          students.filter((student) => student % 2 !== side),
        ];
      },
    },
  ],
});
