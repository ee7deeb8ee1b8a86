import { defineChecker } from "tsjudge";

export default defineChecker(({ input, output }) => {
  const n = input.int();
  return output.int(1, n) + output.int(1, n) === n || "the sum is wrong";
});
