import fc from "fast-check";
import { expect, test } from "vitest";
import { sha256 } from "../../base/files/hash.ts";
import { Recorder } from "./choices.ts";
import { generateInput } from "./random.ts";

const plans = fc.record({
  seed: fc.string(),
  style: fc.constantFrom("tiny", "modest", "edges", "uniform", "highest", "lowest", "rising", "falling"),
  growth: fc.constantFrom("small", 0, 5, Infinity),
});

function everything(random) {
  const n = random.size(1, 30);
  return [
    n,
    random.ints(n, -5, 1e12),
    random.distinct(n, -10, 19),
    random.permutation(n),
    random.string(n, "가b"),
    random.tree(n).flat(),
    ...random.grid(2, n, () => random.pick([3, 4])),
  ];
}

function isLegal(text) {
  const lines = text.split("\n");
  const [[n], ints, distinct, permutation, , edges, row] = lines.map((line) =>
    line.split(" ").filter(Boolean).map(Number),
  );
  const within = (values, min, max) =>
    values.length === n && values.every((value) => Number.isInteger(value) && value >= min && value <= max);
  const isTree =
    edges.length === 2 * n - 2 &&
    edges.every((node, at) => (at % 2 ? node === (at + 3) / 2 : node >= 1 && node < edges[at + 1]));
  const areDistinct = [distinct, permutation].every((values) => new Set(values).size === n);
  return (
    isTree &&
    areDistinct &&
    within(ints, -5, 1e12) &&
    within(distinct, -10, 19) &&
    within(permutation, 1, n) &&
    within(row, 3, 4) &&
    new RegExp(`^[가b]{${n}}$`).test(lines[4])
  );
}

test("every helper keeps its promise in every style, and a recording replays to the same input", () => {
  fc.assert(
    fc.property(plans, (plan) => {
      const recorder = new Recorder();
      const input = generateInput(everything, plan, recorder);
      expect(isLegal(input)).toBe(true);
      expect(generateInput(everything, plan)).toBe(input);
      expect(generateInput(everything, { ...plan, seed: "other" }, new Recorder(recorder.tape))).toBe(input);
    }),
  );
});

test("any tape at all replays to a legal input", () => {
  const number = fc.record({ value: fc.integer({ min: -40, max: 40 }), simplest: fc.constant(0) });
  const tape = fc.array(fc.oneof(number, fc.record({ items: fc.array(fc.array(number)) })));
  fc.assert(
    fc.property(tape, plans, (choices, plan) => {
      expect(isLegal(generateInput(everything, plan, new Recorder(choices)))).toBe(true);
    }),
  );
});

test.each([
  () => [[1, undefined]],
  () => [[[1]]],
  () => "1",
  (random) => [random.int(2, 1)],
  (random) => [random.distinct(3, 1, 2)],
  (random) => [random.bigint(2, 1)],
  (random) => random.graph(3, 4),
  (random) => random.graph(3, 1, { connected: true }),
])("broken generator %# is an error", (generator) => {
  expect(() => generateInput(generator, { seed: "", style: "uniform", growth: 0 })).toThrow(/must|not/);
});

// Users' generated.json files hold hashes of these sequences, so they can never change.
test.each([
  ["tiny", "89633a80291e6959"],
  ["modest", "76e89f87943dd22a"],
  ["edges", "834c57f3f68d05ba"],
  ["uniform", "66e77fd7e15ae44f"],
  ["highest", "75c9378851d79e41"],
  ["lowest", "151b34232ba45c83"],
  ["rising", "85c5e612b4a6e647"],
  ["falling", "685a825b8e500246"],
])("the released sequences stay as they are: %s", (style, hash) => {
  const generator = (random) => [
    ...everything(random),
    random.size(2, 50, 4),
    random.array(5, () => random.int(-1e15, 1e15)),
    random.string(9),
  ];
  const inputs = ["small", 0, 5, Infinity].map((growth) =>
    generateInput(generator, { seed: "pin", style, growth }),
  );
  expect(sha256(inputs).slice(0, 16)).toBe(hash);
});

/** What `make` returns under a plan, and again when its choices are replayed or replaced. */
function made(make, plan, chooser) {
  let result;
  generateInput((random) => ((result = make(random)), []), plan, chooser);
  return result;
}

const extreme = (style, make) => made(make, { seed: "", style, growth: Infinity });
const anyNumber = fc.record({ value: fc.integer({ min: -9, max: 9 }), simplest: fc.constant(0) });
const anyTape = fc.array(fc.oneof(anyNumber, fc.record({ items: fc.array(fc.array(anyNumber)) })));

/** `check` must pass for fresh choices, which must replay, and for arbitrary ones. */
function always(inputs, make, check) {
  fc.assert(
    fc.property(inputs, plans, anyTape, (input, plan, tape) => {
      const recorder = new Recorder();
      const run = (chooser, seed = plan.seed) =>
        made((random) => make(random, input), { ...plan, seed }, chooser);
      const fresh = run(recorder);
      expect(run()).toEqual(fresh);
      expect(run(new Recorder(recorder.tape), "other")).toEqual(fresh);
      check(fresh, input);
      check(run(new Recorder(tape)), input);
    }),
    { numRuns: 300 },
  );
}

function reached(edges, from, directed) {
  const seen = new Set([from]);
  for (const node of seen)
    for (const [u, v] of edges) if (u === node || (!directed && v === node)) seen.add(u === node ? v : u);
  return seen;
}

test("a graph obeys every set of rules, up to the last free pair", () => {
  const flags = ["connected", "acyclic", "ordered", "loops", "repeats", "fromZero"];
  const graphs = fc
    .tuple(fc.integer({ min: 1, max: 7 }), fc.nat(30), fc.subarray(flags))
    .map(([nodes, wanted, set]) => {
      const rules = Object.fromEntries(set.map((flag) => [flag, true]));
      const pairs = (nodes * (nodes - 1)) / 2 + (rules.loops && !rules.acyclic ? nodes : 0);
      const count = Math.min(rules.repeats && pairs ? 99 : pairs, wanted + (rules.connected ? nodes - 1 : 0));
      return { nodes, count, rules };
    });
  always(
    graphs,
    (random, { nodes, count, rules }) => random.graph(nodes, count, rules),
    (edges, { nodes, count, rules }) => {
      const first = rules.fromZero ? 0 : 1;
      const holds = {
        count: edges.length === count,
        nodes: edges.flat().every((node) => node >= first && node < first + nodes),
        loops: rules.loops || edges.every(([u, v]) => u !== v),
        repeats: rules.repeats || new Set(edges.map((edge) => String(edge.toSorted()))).size === count,
        ordered: !rules.ordered || edges.every(([u, v]) => u <= v),
        acyclic: !rules.acyclic || edges.every(([u, v]) => !reached(edges, v, true).has(u)),
        connected: !rules.connected || reached(edges, first, rules.acyclic).size === nodes,
      };
      expect(Object.keys(holds).filter((rule) => !holds[rule])).toEqual([]);
    },
  );
});

test.each([
  ["highest", 2],
  ["rising", 2],
  ["lowest", 999],
  ["falling", 999],
])("the %s tree is a path or a star", (style, widest) => {
  const nodes = extreme(style, (random) => random.graph(1000, 999, { connected: true })).flat();
  const degrees = Array.from({ length: 1001 }, () => 0);
  for (const node of nodes) degrees[node]++;
  expect(Math.max(...degrees)).toBe(widest);
});

test("a BigInt stays in its range, and reaches its ends and its odd values", () => {
  const ends = fc.bigInt({ min: -(10n ** 40n), max: 10n ** 40n });
  always(
    fc.tuple(ends, ends).map(([a, b]) => (a < b ? [a, b] : [b, a])),
    (random, [min, max]) => random.rows(3, () => random.bigint(min, max)),
    (values, [min, max]) => expect(values.filter((value) => value < min || value > max)).toEqual([]),
  );
  const values = (style) => extreme(style, (random) => random.rows(30, () => random.bigint(-1e18, 1e18)));
  expect([values("lowest")[0], values("highest")[0]]).toEqual([-(10n ** 18n), 10n ** 18n]);
  expect(values("uniform").some((value) => BigInt(Number(value)) !== value)).toBe(true);
  expect(values("falling")).toEqual(values("rising").toReversed());
});

test("intervals and mazes keep their promises", () => {
  always(
    fc.record({ side: fc.integer({ min: 2, max: 5 }), gap: fc.nat(1) }),
    (random, { side, gap }) => [random.interval(1, side, gap), random.maze(side, side + 1, ".#", "SE")],
    ([[from, to], maze], { side, gap }) => {
      expect(1 <= from && from + gap <= to && to <= side).toBe(true);
      expect(maze.map((row) => row.length)).toEqual(Array.from({ length: side }, () => side + 1));
      expect(maze.join("").replace(/[.#]/g, "")).toMatch(/^(SE|ES)$/);
    },
  );
  expect(extreme("highest", (random) => random.interval(1, 9))).toEqual([1, 9]);
});

test("a long line has one space between every two values", () => {
  const values = Array.from({ length: 5000 }, (_, index) => index);
  expect(generateInput(() => [values], { seed: "", style: "uniform", growth: 0 })).toBe(
    `${values.join(" ")}\n`,
  );
});

test("points differ, even when they fill their ranges", () => {
  always(
    fc.nat(12),
    (random, length) => random.points(length, [-1, 1], [2, 5]),
    (points, length) => {
      expect(new Set(points.map(String)).size).toBe(length);
      expect(points.filter(([x, y]) => Math.abs(x) > 1 || y < 2 || y > 5)).toEqual([]);
    },
  );
});

test("rows rise and fall, and a count is once its most and otherwise its usual", () => {
  const table = (random) =>
    random.rows(3, () => [random.rows(2, () => random.int(0, 1)), random.int(1, 5)].flat());
  expect(extreme("rising", table).join(" ")).toBe("0,1,1 0,1,3 0,1,5");
  expect(extreme("falling", table).join(" ")).toBe("1,0,5 1,0,3 1,0,1");
  const styles = ["uniform", "highest", "lowest", "rising", "falling"];
  expect(styles.map((style) => extreme(style, (random) => random.count(1, 99, 2.5)))).toEqual([
    2, 2, 99, 2, 2,
  ]);
});

test("an alphabet may repeat a letter to make it likelier", () => {
  for (let seed = 0; seed < 20; seed++) {
    const plan = { seed: String(seed), style: "close", growth: "small" };
    expect(generateInput((random) => [random.string(8, "XXXX1")], plan)).toMatch(/^[X1]{8}\n$/);
  }
});
