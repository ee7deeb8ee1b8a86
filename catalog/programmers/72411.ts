import { defineProblem } from "tsjudge";
import { combinations } from "../shared/choices.ts";
import { largest, tally } from "../shared/lists.ts";

const DISHES = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

function bestCourses(orders: string[][], course: number[]): string[] {
  const menus = course.flatMap((size) => {
    const counts = tally(
      orders.flatMap((order) => [...combinations(order.toSorted(), size)].map((dishes) => dishes.join(""))),
    );
    const most = largest([2, ...counts.values()]);
    return [...counts.keys()].filter((menu) => counts.get(menu) === most);
  });
  return menus.toSorted();
}

export default defineProblem({
  title: "메뉴 리뉴얼",
  level: 2,
  samples: [
    {
      input: [
        ["ABCFG", "AC", "CDE", "ACDE", "BCFG", "ACDEH"],
        [2, 3, 4],
      ],
      answer: ["AC", "ACDE", "BCFG", "CDE"],
    },
    {
      input: [
        ["ABCDE", "AB", "CD", "ADE", "XYZ", "XYZ", "ACD"],
        [2, 3, 5],
      ],
      answer: ["ACD", "AD", "ADE", "CD", "XYZ"],
    },
    {
      input: [
        ["XYZ", "XWY", "WXA"],
        [2, 3, 4],
      ],
      answer: ["WX", "XY"],
    },
  ],
  input(io) {
    const orders = io.json(() => io.rows([2, 20], () => io.joined("", () => io.shuffled(DISHES, [2, 10]))));
    const course = io.json(() => io.ints([1, 9], 2, 10, { sorted: true, distinct: true }));
    io.require(bestCourses(orders, course.slice(0, 1)).length > 0, "no course can be made");
    return { orders, course };
  },
  // Counts every combination of each size in every order.
  answer: ({ orders, course }) => bestCourses(orders, course),
});
