import fc from "fast-check";
import { expect, test } from "vitest";
import { compareValues } from "./compare-values.ts";

test.each([
  ['{"a":1,"b":[2]}', '{ "b": [2.0],\n "a": 1 }', {}],
  ["0", "-0", {}],
  ["[0.3333333]", "[0.333333]", { tolerance: 1e-6 }],
  ["2.0000001", "2", { absoluteTolerance: 1e-6 }],
  ['"Yes"', '"YES"', { caseSensitive: false }],
  ['[1152921504606847000,"9007199254740993"]', '[1152921504606846976, "9007199254740993"]', {}],
])("%s passes for %s", (output, answer, settings) => {
  expect(compareValues(output, answer, settings)).toEqual({ verdict: "AC" });
});

test.each([
  ["[[1],[2],[4,5]]", "[[1],[2],[3,5]]", "result[2][0]: expected 3, got 4"],
  ['"3"', "3", 'result: expected 3, got "3"'],
  ['"a  b"', '"a b"', 'result: expected "a b", got "a  b"'],
  ["[1]", "[1,2]", "result[1] is missing, after 1 item: expected 2"],
  ["[1,null]", "[1]", "result[1] is extra, after 1 item: got null"],
  ["{}", '{"constructor":1}', 'result["constructor"] is missing: expected 1'],
  ["{}", "[]", "result: expected [], got {}"],
  ["null", "{}", "result: expected {}, got null"],
  ["0.34", "0.333333", "result: expected 0.333333, got 0.34"],
  ["10000001", "10000000", "result: expected 10000000, got 10000001"],
  ["[9007199254740992]", "[9007199254740993]", "expected 9007199254740993, got 9007199254740992"],
])("%s is wrong for %s, tolerance or not", (output, answer, message) => {
  for (const settings of [{}, { absoluteTolerance: 1e-6 }])
    expect(compareValues(output, answer, settings)).toMatchObject({ verdict: "WA", message });
});

test("the excerpt points at the part that differs", () => {
  const { excerpts } = compareValues('[1,{"가":0,"b":[2,9]}]', '[1,{"b":[2,3],"가":0}]', {});
  expect([excerpts.output.before, excerpts.answer.before]).toEqual(['[1,{"가":0,"b":[2,', '[1,{"b":[2,']);
});

test("an answer that is not JSON is the fixture's fault", () => {
  expect(() => compareValues("1", "one\n", {})).toThrow('The answer is not JSON: "one"');
});

test("two values pass exactly when they are equal", () => {
  const value = fc.jsonValue({ maxDepth: 2 }).map((each) => JSON.stringify(each));
  const sorted = (json) =>
    JSON.stringify(JSON.parse(json), (_, part) =>
      part?.constructor === Object
        ? Object.fromEntries(Object.entries(part).toSorted(([a], [b]) => (a < b ? -1 : 1)))
        : part,
    );
  fc.assert(
    fc.property(value, value, (first, second) => {
      expect(compareValues(first, sorted(first), {}).verdict).toBe("AC");
      expect(compareValues(first, second, {}).verdict).toBe(sorted(first) === sorted(second) ? "AC" : "WA");
    }),
    { seed: 1 },
  );
});
