import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textSource } from "../../base/files/byte-source.ts";
import { compare, ruleFor } from "./compare.ts";

const judge = (answer, output, settings = {}, isJavaScript = false) =>
  compare(textSource(output), textSource(answer), ruleFor(settings), isJavaScript);

test.each([
  ...["1", "1 \n", "1\r\n", "1\n\n", "1 \r\n \n", "1 "].map((output) => ["1\n", output, "AC"]),
  ...["\n1\n", " 1\n", "1  \n", "1\t\n", "1\r", "1\n  \n"].map((output) => ["1\n", output, "PE"]),
  ...["", "11\n", "01\n", "1.0\n", "\ufeff1\n", "1\0\n", "1\u00a0\n", "1\n\n2"].map((output) => [
    "1\n",
    output,
    "WA",
  ]),
  ["1 \n", "1\n", "AC"],
  ["", "\n", "AC"],
  ["1\n   \n", "1\n", "AC"],
  ["1   \n2\n", "1\n2\n", "PE"],
  ["1   \n\n", "1\n", "AC"],
  ["  #\n", "#\n", "PE"],
  ["1 1\n", "1\n1\n", "PE"],
  ["1\n\n2\n", "1\n2\n", "PE"],
  ["12\n", "1\n", "WA"],
  ["1 2\n", "12\n", "WA"],
  ["Yes\n", "YES\n", "WA"],
])("BOJ: answer %j, output %j is %s", (answer, output, verdict) => {
  expect(judge(answer, output).verdict).toBe(verdict);
});

test.each([
  [{ judge: "dmoj" }, "1 2\n3\n", "\n 1   2\n\n3", "AC"],
  [{ judge: "dmoj" }, "1 2\n", "1\n2\n", "WA"],
  [{ judge: "atcoder" }, "1 2\n", "\n1\n2", "AC"],
  [{ judge: "codeforces" }, "Yes\n", "YES\n", "WA"],
  [{ judge: "kattis" }, "Az\n", "aZ\n", "AC"],
  [{ judge: "kattis" }, "[@\n", "{@\n", "WA"],
  [{ judge: "kattis" }, "@\n", "`\n", "WA"],
  [{ judge: "kattis", caseSensitive: true }, "Yes\n", "YES\n", "WA"],
  [{ comparison: "exact" }, "1\n", "1 \n", "PE"],
  [{ comparison: "exact" }, "1\n", "1", "PE"],
  [{ caseSensitive: false }, "Yes no\n", "YES No\n", "AC"],
  [{ caseSensitive: false }, "Yes no\n", "YES\nNo\n", "PE"],
  [{ absoluteTolerance: 1e-9 }, "1000000000000000\n", "1000000000000000.125\n", "WA"],
  [{ tolerance: 1e-6 }, "0.5 ok\n", "0.500001 ok\n", "AC"],
  [{ tolerance: 1e-6 }, "0.5\n", "0.5000011\n", "WA"],
  [{ tolerance: 1e-6 }, "0.5\n", "0.4999989\n", "WA"],
  [{ tolerance: 1e-6 }, "-1000000\n", "-1.0000009e6\n", "AC"],
  [{ tolerance: 1e-6 }, "0.5 1\n", "0.50\n1\n", "PE"],
  [{ tolerance: 1e-6 }, "0.5 ok\n", "0.5 no\n", "WA"],
  [{ tolerance: 0.5 }, "10\n", "19\n", "WA"],
  [{ absoluteTolerance: 1e-6 }, "1000000\n", "1000000.5\n", "WA"],
  [{ absoluteTolerance: 1e-9 }, "1000000000000000\n", "1000000000000000.2\n", "WA"],
  [{ relativeTolerance: 1e-6 }, "0\n", "0.0000001\n", "WA"],
  ...["NaN", "Infinity", "0x10", "16n", "1e999", ""].map((output) => [
    { tolerance: 1 },
    "16\n",
    `${output}\n`,
    "WA",
  ]),
  [{ tolerance: 1 }, "1e999\n", "5\n", "WA"],
])("%j: answer %j, output %j is %s", (settings, answer, output, verdict) => {
  expect(judge(answer, output, settings).verdict).toBe(verdict);
});

describe("agrees with each rule written naively", () => {
  const tokens = (text) => text.split(/\s+/).filter(Boolean).join(" ");
  const bojLines = (text) =>
    text
      .replaceAll("\r\n", "\n")
      .split("\n")
      .map((line) => line.replace(/ $/, ""))
      .join("\n")
      .replace(/\n+$/, "");
  const dmojLines = (text) => text.split("\n").map(tokens).filter(Boolean).join("\n");
  const bojAccepts = (answer, output) =>
    answer.startsWith(output) && /^\s*$/.test(answer.slice(output.length));
  const naive = {
    boj: (a, b) => (bojAccepts(bojLines(a), bojLines(b)) ? "AC" : tokens(a) === tokens(b) ? "PE" : "WA"),
    dmoj: (a, b) => (dmojLines(a) === dmojLines(b) ? "AC" : "WA"),
    atcoder: (a, b) => (tokens(a) === tokens(b) ? "AC" : "WA"),
    kattis: (a, b) => (tokens(a).toLowerCase() === tokens(b).toLowerCase() ? "AC" : "WA"),
  };
  const piece = fc.string({
    unit: fc.constantFrom("a", "A", "한", " ", " ", "\n", "\n", "\r\n", "\r", "\t"),
    maxLength: 4,
  });
  // The shared start puts the difference on either side of a block or chunk boundary.
  const shared = fc.oneof(
    { weight: 40, arbitrary: fc.constantFrom("", "", "ab \n".repeat(63), "a".repeat(253)) },
    fc.constantFrom("ab \n".repeat(16_383), "a".repeat(65_533), " ".repeat(300)),
  );

  test.each(Object.keys(naive))("%s", (name) => {
    fc.assert(
      fc.property(shared, piece, piece, piece, piece, (start, before, one, other, after) => {
        const [answer, output] = [one, other].map((middle) => start + before + middle + after);
        expect(judge(answer, output, { judge: name }).verdict).toBe(naive[name](answer, output));
      }),
      { numRuns: 1500 },
    );
  });
});

test.each([
  ["1\n2\n", "1\n", 2, 1, "ended early"],
  ["1\n2\n", "1\n2\n3\n", 3, 1, "extra output"],
  ["1 2\n3 4\n", "1\n3 4\n", 1, 2, 'expected "2", got "3"'],
  ["가나 다\n", "가나 달\n", 1, 4, 'expected "다"'],
  ["a\nb 12345\n", "a \r\nb 12335\n", 2, 6, 'got "12335"'],
  ["  #\n", "#\n", 1, 1, "expected a space"],
])("answer %j, output %j differ at %i:%i", (answer, output, line, column, message) => {
  expect(judge(answer, output)).toMatchObject({
    difference: { line, column },
    message: expect.stringContaining(message),
  });
});

test("finds line 700,000 of a million, with its neighbours", () => {
  const lines = Array.from({ length: 1e6 }, (_, index) => String(index + 1));
  const { difference, excerpts } = judge(`${lines.join("\n")}\n`, lines.with(699_999, "7x").join("\n"));
  expect(difference).toEqual({ line: 700_000, column: 2 });
  expect(excerpts!.output.lines.map(({ number, text }) => `${number} ${text}`)).toEqual([
    "699998 699998",
    "699999 699999",
    "700000 7x",
    "700001 700001",
    "700002 700002",
  ]);
});

test.each([
  ["1267650600228229401496703205375", "1.2676506002282294e+30", true, "BigInt"],
  ["5", "5n", true, "BigInt with an n"],
  ["0", "-0", true, "negative zero"],
  ["0.333333", "0.3333333333333333", true, "toFixed(6)"],
  ["9.500", "9.5", false, "tolerance"],
  ["YES", "Yes", false, "caseSensitive"],
  ["3", "NaN", true, "NaN"],
  ["3", "undefined", true, "undefined"],
  ["1 2", "[ 1, 2 ]", true, "join"],
])("answer %j, output %j gets a hint", (answer, output, isJavaScript, hint) => {
  expect(judge(answer, output, {}, isJavaScript).hints).toEqual([expect.stringContaining(hint)]);
});

test.each([
  ["12345678901234567890", "22345678901234567000", true],
  ["1000", "1001", true],
  ["no", "6n", true],
  ["0.5", "0.6", true],
  ["5", "5.0", true],
  ["1", "-0", true],
  ["5", "5n", false],
])("answer %j, output %j gets no hint", (answer, output, isJavaScript) => {
  expect(judge(answer, output, {}, isJavaScript)).toMatchObject({ verdict: "WA", hints: undefined });
});

test.each([
  ["9007199254740993", "9007199254740992", { absoluteTolerance: 1e-6 }, "WA"],
  ["9007199254740993", "9007199254740993.0000001", { absoluteTolerance: 1e-6 }, "AC"],
  ["9007199254740993", "9007199254740992", { relativeTolerance: 1e-6 }, "AC"],
  ["100000000000.000001", "100000000000.000003", { absoluteTolerance: 1e-6 }, "WA"],
  ["0.30000000000000001", "0.3", { tolerance: 0 }, "WA"],
  ["0", "1e-99999999999", { tolerance: 1e-300 }, "AC"],
])("answer %s, output %s under %j is %s, exactly", (answer, output, settings, verdict) => {
  expect(judge(answer, output, settings).verdict).toBe(verdict);
});

test("an absolute tolerance agrees with whole-number arithmetic at any size", () => {
  const millionths = (value) =>
    `${value < 0n ? "-" : ""}${String(value < 0n ? -value : value).padStart(7, "0")}`.replace(
      /\d{6}$/,
      ".$&",
    );
  fc.assert(
    fc.property(fc.bigInt(-(10n ** 30n), 10n ** 30n), fc.bigInt(-3n, 3n), (answer, error) => {
      const { verdict } = judge(millionths(answer), millionths(answer + error), { absoluteTolerance: 2e-6 });
      expect(verdict).toBe(error * error <= 4n ? "AC" : "WA");
    }),
  );
});

test.each(["1234 ", "12345", "가나"])("a difference at the end of one long line of %j is placed", (piece) => {
  const start = `first\n${piece.repeat(100_000)}`;
  expect(judge(`${start}a\nlast`, `${start}b\nlast`)).toMatchObject({
    verdict: "WA",
    difference: { line: 2, column: 100_000 * piece.length + 1 },
  });
});

test.each([
  [{ judge: "kattis" }, "É", "é"],
  [{}, "É", "é"],
  [{ judge: "kattis" }, `${"A".repeat(500)}x`, `${"a".repeat(500)}y`],
])("no hint names a setting that would not help: %j", (settings, answer, output) => {
  expect(judge(answer, output, settings)).toMatchObject({ verdict: "WA", hints: undefined });
});
