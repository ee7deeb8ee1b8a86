import { defineProblem } from "tsjudge";
import { smallest, sum } from "../shared/lists.ts";

export default defineProblem({
  title: "조이스틱",
  level: 2,
  samples: [
    { input: ["JEROEN"], answer: 56 },
    { input: ["JAN"], answer: 23 },
  ],
  input: (io) => ({ name: io.json(() => io.word([1, 20], "A-Z")) }),
  // The cursor skips one run of A's, and covers the nearer side of it twice.
  answer({ name }) {
    const offsets = [...name].map((letter) => letter.charCodeAt(0) - "A".charCodeAt(0));
    const walks = offsets.map((_, right) => {
      const next = offsets.findIndex((offset, place) => place > right && offset > 0);
      const left = next < 0 ? 0 : name.length - next;
      return right + left + Math.min(right, left);
    });
    return smallest(walks) + sum(offsets.map((offset) => Math.min(offset, 26 - offset)));
  },
  cases: [
    {
      en: "runs of A that the cursor can skip",
      ko: "커서가 건너뛸 수 있는 연속된 A",
      make: (random) => [random.string(random.size(1, 20, 14), "AAB")],
    },
    {
      en: "going left first and turning back is shortest",
      ko: "왼쪽으로 먼저 갔다가 되돌아오는 것이 최단",
      make: () => ["ABBAAAAAB"],
    },
  ],
});
