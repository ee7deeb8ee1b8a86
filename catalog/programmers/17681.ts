import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "[1차] 비밀지도",
  level: 1,
  samples: [
    {
      input: [5, [9, 20, 28, 18, 11], [30, 1, 21, 17, 28]],
      answer: ["#####", "# # #", "### #", "#  ##", "#####"],
    },
    {
      input: [6, [46, 33, 33, 22, 31, 50], [27, 56, 19, 14, 14, 10]],
      answer: ["######", "###  #", "##  ##", " #### ", " #####", "### # "],
    },
  ],
  input(io) {
    const n = io.json(() => io.size(1, 16, { name: "n" }));
    const arr1 = io.json(() => io.ints(n, 0, 2 ** n - 1));
    const arr2 = io.json(() => io.ints(n, 0, 2 ** n - 1));
    return { n, arr1, arr2 };
  },
  // Each row is the bitwise or of the two maps, in n binary digits.
  answer: ({ n, arr1, arr2 }) =>
    arr1.map((walls, row) =>
      (walls | arr2[row]).toString(2).padStart(n, "0").replaceAll("1", "#").replaceAll("0", " "),
    ),
});
