import { defineProblem } from "tsjudge";
import { listOf } from "../shared/lists.ts";

function triangle(height: number): string[] {
  if (height === 3) return ["  *  ", " * * ", "*****"];
  const half = triangle(height / 2);
  const margin = " ".repeat(height / 2);
  return [...half.map((line) => margin + line + margin), ...half.map((line) => `${line} ${line}`)];
}

export default defineProblem({
  title: "별 찍기 - 11",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [
    { input: "6", answer: "     *     \n    * *    \n   *****   \n  *     *  \n * *   * * \n***** *****" },
  ],
  input: (io) => io.oneOf(listOf(11, (k) => 3 * 2 ** k)),
  // A triangle of half the height, above two more.
  answer: triangle,
});
