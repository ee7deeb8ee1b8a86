// Orders the shapes that fit by how likely a problem is to mean each. Besides the search's own costs, it
// goes by the habits of statements: N counts something, sizes come in the order of their use, x goes with y.
import { combined, isSame, namedBy, rangeOf, rangesIn, type Range } from "./formula.ts";
import { occurrencesOf } from "./match.ts";
import { candidatesFor, type Candidate } from "./search.ts";
import {
  blocksOf,
  countersOf,
  countsOf,
  formsOf,
  itemsOf,
  repeatsOf,
  type Item,
  type InputShape,
  type Sample,
} from "./shape.ts";

const SIZE_NAME =
  /^([nmqthwrcve]|tc|rows?|col(umn)?s?|height|width|size|len(gth)?|count|cnt|tests?|cases|queries)$/i;
const WIDTH_NAME = /^(w|c|width|col(umn)?s?)$/i;
const PAIR_NAMES = /^(u v|l r|s e|a b|c d|i j|U V|L R|(\w*)[xX](\d?) \2[yY]\3|(\w+)1 \4[2])$/;
const MOST_RANKED = 200;

/** The integers that stand alone, and not in a list or in rows. */
function singlesOf(shape: InputShape): Item[] {
  return blocksOf(shape)
    .flatMap((block) => (block.kind === "line" ? block.items : []))
    .filter(({ kind, count }) => kind === "integer" && count === undefined);
}

/** Single values that are named like sizes and yet count or bound nothing. */
export function idleSizes(shape: InputShape, ranges: readonly Range[]): Range[] {
  const used = new Set([...countersOf(shape), ...ranges.flatMap(namedBy)]);
  return singlesOf(shape)
    .filter(({ range }) => !used.has(range!))
    .map(({ range }) => ranges[range!])
    .filter(({ name }) => SIZE_NAME.test(name));
}

/** Most of these letters are as often something else, and surely so in `t=1..N`. */
function costOfIdleSize({ name, max }: Range): number {
  if (/^[hwrcvet]$/i.test(name) && typeof max !== "bigint") return 0;
  return /^[nmqt]$/i.test(name) ? 2 : name.length === 1 ? 0.75 : 1.5;
}

function costOfNames(shape: InputShape, ranges: readonly Range[]): number {
  const nameOf = (range: number | undefined): string => ranges[range ?? -1]?.name ?? "";
  const lists = itemsOf(shape).filter(({ count }) => count !== undefined);
  const columns = repeatsOf(shape).flatMap(formsOf).flat();
  const costs: number[] = [
    ...idleSizes(shape, ranges).map(costOfIdleSize),
    ...countersOf(shape).map((range) => (SIZE_NAME.test(nameOf(range)) ? 0 : 0.5)),
    ...repeatsOf(shape).map(({ count }) => (WIDTH_NAME.test(nameOf(rangesIn(count)[0])) ? 1 : 0)),
    ...lists.map(({ range }) => (/^[nmq]$/i.test(nameOf(range)) ? 1 : 0)),
    ...columns.map(({ range }) => (/^q$/i.test(nameOf(range)) ? 1 : 0)),
    ...lists.map(({ range = -2 }) => (PAIR_NAMES.test(`${nameOf(range)} ${nameOf(range + 1)}`) ? 1 : 0)),
  ];
  return costs.reduce((sum, cost) => sum + cost, 0);
}

/** N - 1 is an unusual count, but not of pairs that go up to N. */
function treeCount(shape: InputShape, ranges: readonly Range[]): number {
  return repeatsOf(shape).filter((block) => {
    const [u, v] = (formsOf(block)[0] ?? []).map(({ range, count }) => (count ? undefined : ranges[range!]));
    if (!u || !v || typeof u.min !== "bigint" || typeof u.max === "bigint" || !isSame(u.max, v.max))
      return false;
    return isSame(block.count, combined(u.max, "-", u.min));
  }).length;
}

/** Above a square sample, "3 3" is likelier its two sides than one side and a value that happens to match. */
function idleTwinCount(shape: InputShape, samples: readonly Sample[]): number {
  const uses = countsOf(shape).flatMap(rangesIn);
  const singles = singlesOf(shape);
  const reused = singles.filter(({ range }) => uses.indexOf(range!) !== uses.lastIndexOf(range!));
  const idle = singles.filter(({ range }) => !uses.includes(range!));
  if (reused.length === 0 || idle.length === 0) return 0;
  const occurrences = occurrencesOf(shape, samples);
  const valuesOf = (item: Item): string => String(occurrences.get(item)?.map(({ rows }) => rows));
  return idle.filter((item) => reused.map(valuesOf).includes(valuesOf(item))).length;
}

/** With no names to go by, "4 4" above four pairs of small numbers is likelier a graph than N rows and a K. */
function costOfIdleEdgeCount(shape: InputShape, samples: readonly Sample[]): number {
  const [head, rows] = shape;
  if (head.kind !== "line" || head.items.length < 2 || rows?.kind !== "rows") return 0;
  if (rangeOf(rows.count) !== 0 || rows.forms[0].length < 2 || countersOf(shape).includes(1)) return 0;
  const holdNodes = samples.every(({ lines: [[nodes], ...rest] }) =>
    rest.slice(0, Number(nodes)).every(([u, v]) => Math.max(Number(u), Number(v)) <= Number(nodes)),
  );
  return holdNodes ? 0.5 : 0;
}

function costOfOrder(shape: InputShape): number {
  const counters = countersOf(shape);
  return 0.5 * counters.filter((range, index) => range < counters[index - 1]).length;
}

/** A word needs no range only if it looks like one of a few: it is a letter, or it comes again. */
function hasFewKeywords(shape: InputShape, samples: readonly Sample[]): boolean {
  const keywords = itemsOf(shape).filter(({ kind }) => kind === "keyword");
  const occurrences = keywords.length > 0 ? occurrencesOf(shape, samples) : undefined;
  return keywords.every((item) => {
    const words = occurrences!.get(item)!.flatMap(({ rows }) => rows.flat());
    return words.every((word) => word.length === 1) || new Set(words).size < words.length;
  });
}

/** The same for shapes that differ only in how surely they know a word's length. */
function keyOf(shape: InputShape): string {
  const loose = blocksOf(shape).map((block) => [
    block.kind === "line" || [block.count, block.lastLine, block.kind === "cases" && block.body.length],
    formsOf(block).map((items) =>
      items.map(({ kind, range, count, length }) => [kind, range, count, range ?? length]),
    ),
  ]);
  return JSON.stringify(loose, (_, value: unknown) => (typeof value === "bigint" ? String(value) : value));
}

/** Whether the shape takes a count from the samples alone, which nothing in the input confirms. */
export function hasUnstatedCount(shape: InputShape): boolean {
  return (
    countsOf(shape).some((count) => typeof count === "bigint") ||
    repeatsOf(shape).some(({ count, lastLine }) => count === undefined && lastLine === undefined)
  );
}

/** The shapes that fit, likeliest first. */
export function rankedShapes(samples: readonly Sample[], ranges?: readonly Range[]): Candidate[] {
  const keys = new Set<string>();
  function isFirstOfItsKind({ shape }: Candidate): boolean {
    const key = keyOf(shape);
    const isFirst = !keys.has(key);
    keys.add(key);
    return isFirst;
  }
  return candidatesFor(samples, ranges)
    .map(({ shape, cost }) => ({
      shape,
      cost:
        cost +
        costOfOrder(shape) +
        (ranges
          ? costOfNames(shape, ranges) - treeCount(shape, ranges)
          : costOfIdleEdgeCount(shape, samples)),
    }))
    .toSorted((a, b) => a.cost - b.cost)
    .slice(0, MOST_RANKED)
    .map(({ shape, cost }) => ({ shape, cost: cost + idleTwinCount(shape, samples) }))
    .toSorted((a, b) => a.cost - b.cost)
    .filter(({ shape }) => hasFewKeywords(shape, samples))
    .filter(isFirstOfItsKind);
}
