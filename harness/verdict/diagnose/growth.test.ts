import { expect, test } from "vitest";
import { estimate } from "./growth.ts";

const timings = (...times) => times.map((ms, step) => ({ size: 5000 * 2 ** step, ms }));

test.each([
  [timings(5, 100, 400), "about as N², to some 40 s at N = 200,000"],
  [timings(100, 830), "about as N³, to some 100 minutes at N = 200,000"],
  [timings(50, 110, 240), "about as N or N log N, to some 2 s at N = 200,000"],
  [timings(50, 1900), "faster than N³"],
])("the last two times are carried on: %j", (measured, text) => {
  expect(estimate(measured, 200_000, 2000)).toBe(`Estimate: the time grows ${text}.`);
});

test("there is no estimate from times too short to measure, or one that the slow case contradicts", () => {
  expect(estimate(timings(1, 9, 200), 200_000, 2000)).toBeUndefined();
  expect(estimate(timings(40, 80), 20_000, 2000)).toBeUndefined();
});

test("there is no estimate that a run which had to be stopped contradicts", () => {
  const linear = timings(50, 110, 240);
  expect(estimate(linear, 200_000, 2000, [{ size: 40_000, ms: 2000 }])).toBeUndefined();
  expect(estimate(linear, 200_000, 2000, [{ size: 200_000, ms: 2000 }])).toContain("N or N log N");
});
