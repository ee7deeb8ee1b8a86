import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { searchTapes } from "../../../verdict/stress/tape-search.ts";
import { addReach, emptyRecord } from "../../../verdict/stress/record.ts";
import { evidenceText } from "../../../front/report/advice.ts";
import { Recorder } from "../choices.ts";
import { completed } from "../../cases/described.ts";
import { PATTERNS, SHAPES } from "../patterns.ts";
import { generateInput, makeInput } from "../random.ts";
import { firstBrokenRule } from "../token-reader.ts";

const STYLES = ["tiny", "modest", "edges", "uniform", "highest", "lowest", "rising", "falling"];
const SHARP = ["close", "special", "shaped", "skewed", "dense", "nested"];
const plans = fc.record({
  seed: fc.string(),
  style: fc.constantFrom(...STYLES, "below", "near", "spread", ...SHARP, ...SHAPES, ...PATTERNS),
  growth: fc.constantFrom("small", 0, 5, Infinity),
});
const refusal = (input, text) => firstBrokenRule(completed({ input }).validate!, text);
const made = (input, plan, chooser?) =>
  makeInput(completed({ input }).random!, { seed: "", ...plan }, chooser);
const LARGEST = { style: "uniform", growth: Infinity };

/** A description, a text that it takes, and texts that it refuses, each with the cause. */
const DESCRIBED = {
  queries: [
    (io) => {
      const n = io.size(2, 30);
      const q = io.size(1, 30);
      io.endLine();
      io.distinct(n, 1, 40);
      io.endLine();
      io.tree(n);
      io.rows(q, () => {
        const kind = io.oneOf([1, 2]);
        const u = io.int(1, n);
        if (kind === 2) io.require(io.int(1, n) !== u, "u is v");
      });
    },
    "3 2\r\n5 6 7 \r\n3 1\r\n1 2\r\n1 3\r\n2 1 2",
    {
      "3 1\n5 6 5\n": "line 2: 5 occurs twice",
      "3 1\n5 6\n7\n": "line 2: expected an integer, found the end of the line",
      "3 1\n5 6 7\n1 2\n2 1\n": "the edge 2 1 occurs twice",
      "2 1\n5 6\n1 2\n2 1 1\n": "line 4: u is v",
      "2 1\n5 6\n1 2\n3 1\n": "expected one of 1 2",
      "2 1\n5 6\n1 2\n1 1\n1 1\n": "expected the end",
    },
  ],
  values: [
    (io) => {
      const u = io.size(1, 100, { powerOf: 2 });
      io.int(1, 2, { not: u });
      io.int(-9, 9, { odd: true });
      io.int(1, 50, { multipleOf: 7 });
      io.bigint(0, 10n ** 30n);
      io.decimal(0.07, 2, 2);
      io.digits([1, 30]);
    },
    "64 1 -3 49 1000000000000000000000000000000 0.07 0\n",
    {
      "6": "not a power of 2",
      "2 2": "must differ from 2",
      "2 1 4": "not odd",
      "2 1 3 8": "not a multiple of 7",
      "2 1 3 7 1000000000000000000000000000001": "is outside",
      "2 1 3 7 1 0.123": "at most 2 digits",
      "2 1 3 7 1 1 007": "leading zero",
    },
  ],
  lists: [
    (io) => {
      const n = io.size(1, 20);
      io.ints(n, 1, 25, { sorted: true, distinct: true });
      io.endLine();
      io.ints(n, 1, 100, { maxSum: 60 });
      io.rows(n, () => [io.int(0, 50, { sorted: "descending" }), io.word([1, 3], "a-c", { distinct: true })]);
      io.rows(n, () => io.ints(2, 1, 6), { distinct: true });
    },
    "2 3 4\n30 30\n5 a\n5 ab\n1 2\n2 1\n",
    {
      "2 4 3": "out of order",
      "2 3 4\n30 31": "takes the sum past 60",
      "2 3 4\n1 1\n5 a\n6 b": "out of order",
      "2 3 4\n1 1\n5 a\n5 a": "occurs twice",
      "2 3 4\n1 1\n5 d": "may not hold",
      "2 3 4\n1 1\n5 a\n5 b\n1 2\n1 2": "this row occurs twice",
    },
  ],
  grids: [
    (io) => {
      const n = io.size(4, 12);
      io.grid(n, n, ".#SE", { border: "#", count: { S: 1, E: [1, 2] }, at: [[1, 1, "."]] });
      io.grid(2, 2, [0, 99], { symmetric: true, diagonal: 0 });
    },
    "4\n####\n#.S#\n#EE#\n####\n0 7\n7 0\n",
    {
      "4\n####\n#.S#\n#EE.\n####": "cell [2][3] must be #",
      "4\n####\n#.S#\n#ES#\n####": "holds S in 2 of its cells, not 1",
      "4\n####\n##S#\n#E.#\n####": "cell [1][1] must be .",
      "4\n####\n#.S#\n#EE#\n####\n0 7\n8 0": "not symmetric",
    },
  ],
  graphs: [
    (io) => {
      const n = io.size(2, 9);
      io.graph(n, io.size(n - 1, n * (n - 1)), { connected: true, directed: true }, () => io.int(1, 9));
      io.parents(n, { root: -1, fromZero: true });
      io.graph(n, [0, 50], { acyclic: true, directed: true });
    },
    "3 3\n1 2 5\n2 1 5\n3 1 9\n2 -1 1\n3 1\n",
    {
      "3 2\n1 2 5\n2 1 5": "not connected",
      "2 1\n1 1 5": "is a loop",
      "2 1\n1 2 5\n-1 -1": "exactly one node",
      "3 2\n1 2 5\n1 3 5\n-1 2 1": "do not form a tree",
      "2 1\n1 2 5\n-1 0\n1 2\n2 1": "form a cycle",
    },
  ],
  tests: [
    (io) =>
      io.tests(1, 20, () => {
        const n = io.size(1, 50, { maxSum: 60 });
        io.endLine();
        io.ints(n, 0, 1);
      }),
    "2\n1\n0\n2\n1 1\n",
    { [`2\n50\n${"0 ".repeat(50)}\n11`]: "line 4: 11 takes the sum past 60" },
  ],
  "closing lines": [
    (io) => {
      io.rows(2, () => io.until("-1", [0, 4], () => io.int(1, 9)));
      io.until("0 0", [1, 9], () => (io.ints(2, 0, 1), io.endLine()));
    },
    "-1\n3 4 -1\n0 1\n0 0\n",
    { "3 4\n": "found the end", "-1\n-1\n0 0\n": "at least 1", "-1\n-1\n0 1\n": "found the end" },
  ],
  "an indented line before the closing one": [
    (io) => void io.until(".", [2, 9], () => (io.oneOf(["(.", "a."]), io.endLine())),
    "(.\na.\n .\n",
    { "(.\n .\na.\n.\n": 'line 2: expected one of (. a., found "."' },
  ],
  times: [
    (io) =>
      io.rows([1, 9], () => {
        const time = () => io.joined(":", () => 60 * io.int(0, 23) + io.int(0, 59), { width: 2 });
        io.require(time() < time(), "out of order");
      }),
    "09:05 10:00\n00:00 23:59\n",
    { "9:05 10:00": "not padded", "10:00 09:05": "out of order", "10:00:00": "too many parts" },
  ],
  arguments: [
    (io) => {
      const numbers = io.json(() => io.ints([1, 9], 1, 5));
      io.json(() =>
        io.rows([0, 4], () => [...io.ints(2, 1, numbers.length, { sorted: true }), io.word([0, 2], "a ")]),
      );
      io.json(() => {
        const n = io.length(1, 4);
        return io.grid(n, n, [0, 1]);
      });
    },
    '[1, 2,3]\n[[1,3,""],[2,2,"a"]]\n[[0,1],[1,1]]\n',
    {
      "[1,2": "expected JSON",
      '["1"]': "expected JSON like",
      "[]": "at least 1",
      '[1]\n[[1,2,"a"]]': "outside 1..1",
      "[1]\n[]\n[[0,1],[1]]": "found the end",
    },
  ],
  "rules in two branches": [
    (io) =>
      io.rows([1, 9], () =>
        io.oneOf(["add", "ask"]) === "add"
          ? io.int(1, 20, { distinct: true })
          : io.int(1, 20, { sorted: true }),
      ),
    "add 9\nask 2\nadd 2\nask 2\n",
    { "add 9\nask 1\nadd 9": "occurs twice", "ask 2\nadd 1\nask 1": "out of order" },
  ],
  "earlier lists": [
    (io) => {
      const names = io.json(() => io.rows([1, 20, "names"], () => io.word([1, 2], "ab")));
      io.json(() => io.shuffled(names, names.length - 1));
      io.json(() => io.rows([1, 5], () => io.oneOf(names)));
      io.shuffled([1, 2, 3], [1, 9]);
    },
    `${JSON.stringify([..."aaaaaaaaaaaaab"])}\n${JSON.stringify([..."baaaaaaaaaaaa"])}\n["b","a"]\n3 1\n`,
    {
      '["a","b","b"]\n["a","a"]': "occurs too often",
      [`${JSON.stringify([..."aaaaaaaaaaaaab"])}\n["ab"]`]: "expected one of a a",
      '["a"]\n[]\n["a"]\n1 1': "occurs too often",
    },
  ],
  "brackets and built values": [
    (io) => {
      io.brackets([1, 9], "()[]");
      io.built(
        (random) => random.ints(random.size(1, 9), 1, 9).join(" + "),
        (sum) => /^\d( \+ \d)*$/.test(sum),
      );
      const pair = (random) => [random.int(1, 3), [random.int(1, 3)]];
      io.json(() => io.rows([1, 3], () => [io.brackets([0, 2]), io.built(pair, ([a, [b]]) => a <= b)]));
    },
    '([])[] 1 + 2\n[["",[1,[2]]],["()",[3,[3]]]]\n',
    { "([)]": "not balanced", "() 1 +": "not a legal value", '() 1\n[["",[2,[1]]]]': "not a legal value" },
  ],
  "joined strings and mixed rows in JSON": [
    (io) => {
      const time = () => io.joined(":", () => [io.int(0, 23), io.int(0, 59)], { width: 2 });
      const record = () => ({ at: time(), car: io.word(4, "0-9"), way: io.oneOf(["IN", "OUT"]) });
      io.json(() => io.rows([1, 5], () => io.joined(" ", record)));
      io.json(() => io.joined(" ", () => io.rows([1, 5], () => io.word([0, 3], "ab"))));
      io.json(() => io.rows([1, 3], () => [io.ints([0, 3], 1, 5), time(), io.oneOf([true, false])]));
      io.json(() => io.tree(io.length(1, 5) + 1, {}, () => io.int(1, 9)));
      io.json(() => [io.grid(2, 2, "OX"), io.grid(2, [1, 2], "OX", { spaced: true })]);
    },
    '["05:34 0059 IN"]\n"a  b"\n[[[],"00:00",true],[[1,2],"23:59",false]]\n[[2,1,9]]\n[["OX","XX"],[["O"],["X"]]]\n',
    { '["5:34 0059 IN"]': "not padded", '["05:34 0059 IN 1"]': "too many parts" },
  ],
};

describe.each(Object.entries(DESCRIBED))("%s", (_name, [input, legal, illegal]) => {
  test("is read, and refused for the right cause", () => {
    expect(refusal(input, legal)).toBeUndefined();
    for (const [text, cause] of Object.entries(illegal)) expect(refusal(input, text)).toContain(cause);
  });

  test("is made legal under any plan, and again from its tape", () => {
    fc.assert(
      fc.property(plans, (plan) => {
        const recorder = new Recorder();
        const text = made(input, plan, recorder).input;
        expect(refusal(input, text)).toBeUndefined();
        expect(made(input, plan).input).toBe(text);
        expect(made(input, { ...plan, seed: "other" }, new Recorder(recorder.tape)).input).toBe(text);
      }),
    );
  });
});

test("a failure shrinks to the least that keeps the rules", async () => {
  const [input] = DESCRIBED.queries;
  const sample = (tape?) => {
    const recorder = new Recorder(tape);
    return { input: made(input, LARGEST, recorder).input, tape: recorder.tape };
  };
  const { input: least } = await searchTapes(sample(), {
    replay: (tape) =>
      Promise.resolve(tape)
        .then(sample)
        .catch(() => undefined),
    fails: async (text) => /\n2 \d+ \d+\n/.test(text.split("\n").slice(2).join("\n")),
    exhausted: () => false,
  });
  expect(least).toMatch(/^2 1\n1 2\n1 2\n2 (1 2|2 1)\n$/);
});

test("the largest tests share their total as one large test, or as many", () => {
  const input = (io) => io.tests(1, 1000, () => io.size(1, 5000, { maxSum: 5000 }));
  expect(made(input, LARGEST)).toMatchObject({ input: "1\n5000\n", sizes: [{ value: 1 }, { value: 5000 }] });
  expect(made(input, { ...LARGEST, style: "lowest" }).input).toBe(`1000\n${"5\n".repeat(1000)}`);
});

function limitsTried(input) {
  const record = { ...emptyRecord(), hasGenerator: true };
  ["uniform", "highest", "lowest"].forEach((style, favoured) =>
    addReach(record, made(input, { ...LARGEST, style, favoured }), false),
  );
  return evidenceText(record).split("; ")[1];
}

test.each([
  ["N = 100, M = 2,000", (io) => io.size(1, 100, { name: "N" }) + io.ints([1, 2000, "M"], 1, 9)],
  ["1,000 rows, 20 letters", (io) => io.rows([1, 1000], () => io.word([1, 20], "a-z"))],
  [
    "size 100",
    (io) => {
      const n = io.size(100, 100);
      io.require(io.grid(n, n, "01").every((row) => row.includes("11111111")));
    },
  ],
  ["50 tests, size 100", (io) => io.tests(1, 50, () => io.size(1, 1e6, { maxSum: 100 }))],
  [
    "people: 500 items, limit = 9, s: 7 letters",
    (io) => ({
      people: io.json(() => io.ints([1, 500], 1, 9)),
      limit: io.json(() => io.size(1, 9)),
      s: io.json(() => io.word(io.length(1, 7), "ab")),
    }),
  ],
])("the limits are named as %s", (sizes, input) => {
  expect(limitsTried(input)).toBe(`limits tried at ${sizes}`);
});

test("sizes that trade off are reached by different inputs", () => {
  const input = (io) => io.require(io.size(1, 1e5) * io.size(1, 1e5) <= 2e5);
  expect(limitsTried(input)).toMatch(/^limits tried at size (9\d|100),\d+, size (9\d|100),\d+$/);
});

test.each([
  ["a rule that keeps the size down", (io) => io.require(io.size(1, 1e5) < 50), "100,000 is allowed"],
  [
    "one size of two",
    (io) => io.require(io.size(1, 100) > 0 && io.size(1, 1e5) < 1000),
    "100,000 is allowed",
  ],
  ["rows that run out", (io) => io.rows([1, 1000], () => io.int(1, 5), { distinct: true }), "at 5 rows"],
  [
    "a rule that only equal values keep",
    (io) => io.require(io.ints([1, 20_000], 1, 99).every((value) => value % 2 === 1)),
    "no large random input kept every rule",
  ],
])("limits are not claimed for %s", (_name, input, cause) => {
  expect(limitsTried(input)).toMatch(new RegExp(`^the limits were not tried: .*${cause}`));
});

test("values that chance chose do not try the limits", () => {
  expect(made((io) => io.int(1, 1e9), LARGEST).sizes).toBeUndefined();
});

test("an async input is refused in words", () => {
  const input = async (io) => io.int(1, 2);
  expect(() => refusal(input, "3")).toThrow("must not be async");
  expect(() => made(input, LARGEST)).toThrow("must not be async");
});

test.each([
  ["checkerboard", "01010 10101 01010 10101 01010"],
  ["stripes", "00000 11111 00000 11111 00000"],
  ["winding", "00000 11110 00010 01110 00000"],
])("a grid comes as %s, however it is built", (style, rows) => {
  const [plan, text] = [{ seed: "", style, growth: 0 }, `${rows.replaceAll(" ", "\n")}\n`];
  expect(made((io) => io.grid(5, 5, "01"), plan).input).toBe(text);
  expect(generateInput((random) => random.array(5, () => random.ints(5, 0, 1).join("")), plan)).toBe(text);
});
