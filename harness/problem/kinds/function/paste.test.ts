import fc from "fast-check";
import { expect, test } from "vitest";
import { readPaste } from "./paste.ts";

const TWO_ROWS = [
  { input: '[1, 2]\n"a b"\n', answer: "3\n" },
  { input: '[]\n"|"\n', answer: "[[0]]\n" },
];

test.each([
  ["tabs", 'numbers\ts\tresult\n[1, 2]\t"a b"\t3\n[]\t"|"\t[[0]]\n'],
  ["CRLF and blank lines", '\r\nnumbers\ts\treturn\r\n[1, 2]\t"a b"\t3\t\r\n\r\n[]\t"|"\t[[0]]'],
  ["no header", '[1, 2]\t"a b"\t3\n[]\t"|"\t[[0]]\n'],
  ["other titles", '수(numbers)\ts\t실행시간\n[1, 2]\t"a b"\t3\n[]\t"|"\t[[0]]\n'],
  ["spaces for tabs", 'numbers  s  answer\n[1, 2]    "a b" 3\n[]  "|"  [[0]]\n'],
  ["Markdown", '| numbers | s | result |\n|---|:-:|---|\n| [1, 2] | "a b" | 3 |\n| [] | "|" | [[0]] |\n'],
  ["no-break spaces", 'numbers\ts\tresult\n[1,\u00a02]\t"a\u00a0b"\t3\n[]\t"|"\t[[0]]\n'],
  ["an array over two lines", 'numbers\ts\tresult\n[1,\n 2]\t"a b"\t3\n[]\t"|"\t[[0]]\n'],
  [
    "another table first",
    '이름\t값\n가\t1\n입출력 예\nnumbers\ts\tresult\n[1, 2]\t"a b"\t3\n[]\t"|"\t[[0]]\n',
  ],
])("a table with %s", (_, text) => {
  expect(readPaste(text)).toMatchObject({ cases: TWO_ROWS, notes: [] });
});

test("any JSON values come through a table unchanged", () => {
  const cell = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.stringify(value));
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 4 }), (rows) => {
      const text = ["a\tb\tresult", ...rows.map((row) => row.join("\t"))].join("\n");
      const cases = rows.map(([a, b, result]) => ({ input: `${a}\n${b}\n`, answer: `${result}\n` }));
      expect(readPaste(text)).toMatchObject({ cases, notes: [] });
    }),
    { seed: 1 },
  );
});

test.each([
  ["5,500", "5500"],
  ["hello world", '"hello world"'],
  ["01033", '"01033"'],
  ["True", "true"],
  [`['a', “b”, "it's True"]`, `["a", "b", "it's True"]`],
])("the cell %s is read as %s, and says so", (cell, json) => {
  expect(readPaste(`n\tresult\n1\t${cell}`)).toEqual({
    parameters: ["n"],
    cases: [{ input: "1\n", answer: `${json}\n` }],
    notes: [`Row 1, result: ${cell} was read as ${json}.`],
  });
});

test("a bare number among bare words is text, and prose ends the table", () => {
  const { cases, notes } = readPaste("s\tresult\nabc\t1\n123\t2\n입출력 예 설명\n1\t2\n");
  expect(cases.map(({ input }) => input)).toEqual(['"abc"\n', '"123"\n']);
  expect(notes[0]).toContain('from "입출력 예 설명" on');
});

test.each([
  ["a\tresult\n1\t2\n[1, 2\t3", "Row 2, a: [1, 2 is not JSON"],
  ["a\tresult\n1, 2\t3", "Row 1, a: 1, 2 is not JSON"],
  ["a\tb\tresult\n1\t\t3", "Row 1, b: an empty cell"],
  ["a\tb\tresult\n1\t2", "Row 1 of the table has 2 cells, not 3"],
  ["a\tresult\n", "no row"],
  ["매개변수\t값\nn\t5\n출력\t6", "a row for each argument"],
  ["[1, 2]\n{a}", "Line 2: {a} is not JSON"],
])("%j is refused", (text, message) => {
  expect(() => readPaste(text)).toThrow(message);
});

test.each(["[2, 7]\n\n9\n", "[2, 7], 9", "nums = [2, 7], target = 9\n"])("%j is one call", (text) => {
  expect(readPaste(text, "yes\n").cases).toEqual([{ input: "[2, 7]\n9\n", answer: '"yes"' }]);
});

test("an argument may run over several lines, as JSON.stringify indents it", () => {
  fc.assert(
    fc.property(fc.array(fc.jsonValue(), { minLength: 1 }), fc.constantFrom(2, "\t"), (values, indent) => {
      const text = values.map((value) => JSON.stringify(value, null, indent)).join("\r\n");
      const lines = readPaste(text, "1").cases[0].input.split("\n").slice(0, -1);
      expect(JSON.stringify(lines.map((line) => JSON.parse(line)))).toBe(JSON.stringify(values));
    }),
  );
  expect(() => readPaste("[\n1\n]\n[\n2")).toThrow("Line 4: [2 is not JSON");
});

test("a row's number and its explanation are no arguments", () => {
  expect(readPaste("예제\tn\tanswer\t설명\n1\t5\t6\t5 + 1")).toEqual({
    parameters: ["n"],
    cases: [{ input: "5\n", answer: "6\n" }],
    notes: ['The column "예제" was left out.', 'The column "설명" was left out.'],
  });
});
