import { expect, test } from "vitest";
import { folder } from "../../../../scripts/testing/workspace.ts";
import { parameterNames, uncalledFunctionHint } from "./signature.ts";

const saved = (source) => folder({ "solution.ts": source }).path("solution.ts");

test.each([
  ["function solution(n, 목록) {}", ["n", "목록"]],
  [
    "// function solution(old)\r\nexport function solution<T>(\r\n  a: Map<T, [T, T]>, // one, two\r\n  b = f(1, 2),\r\n) {}",
    ["a", "b", undefined],
  ],
  ["const solution = ([x, y], z) => x;", [undefined, "z"]],
  ["const solution = (a: number, b: string): number => a;", ["a", "b"]],
  ["var solution = function (a) {};", ["a"]],
  ["solution = s => s.split(',');", ["s"]],
])("the parameters of %j", (source, names) => {
  expect(parameterNames(saved(source), "solution")).toEqual(names);
});

test.each([
  [
    "function helper() {}\nfunction solution(n) {\n  return n && solution(helper());\n}\n// solution(1)",
    "solution",
  ],
  ["const main = () => {\n  console.log(1);\n};", "main"],
  ["function solution(n) {\n}\nconsole.log(solution(1));", undefined],
  ["function main() {} main();", undefined],
  ["function main() {\n  }\n  main();", undefined],
  ["const n = (1 + 2) * 3;\n[n].map((x) => x);", undefined],
])("in %j nothing calls %s", (source, name) => {
  expect(uncalledFunctionHint(saved(source))?.match(/^Nothing calls (\w+)/)[1]).toBe(name);
});
