// Orders the shapes that fit by how likely a problem is to mean each. Besides the search's own costs, it
// goes by the habits of statements: N counts something, sizes come in the order of their use, x goes with y.
import { rangeOf, rangesIn, type Range } from "./formula.ts";
import { sightingsOf, type Sample } from "./match.ts";
import { candidatesFor, type Candidate } from "./search.ts";
import { blocksOf, countersOf, countsOf, formsOf, itemsOf, repeatsOf, type Shape } from "./shape.ts";

const SIZE_NAME =
  /^([nmqthwrc]|tc|rows?|col(umn)?s?|height|width|size|len(gth)?|count|cnt|tests?|cases|queries)$/i;
const WIDTH_NAME = /^(w|c|width|col(umn)?s?)$/i;
const PAIR_NAMES = /^(u v|l r|s e|a b|c d|i j|U V|L R|(\w*)[xX](\d?) \2[yY]\3|(\w+)1 \4[2])$/;
const MOST_RANKED = 200;

/** Single values that are named like sizes and yet count or bound nothing. */
export function idleSizes(shape: Shape, ranges: readonly Range[]): Range[] {
  const used = new Set([
    ...countersOf(shape),
    ...ranges.flatMap(({ min, max }) => [min, max].flatMap(rangesIn)),
  ]);
  return blocksOf(shape)
    .flatMap((block) => (block.kind === "line" ? block.items : []))
    .filter(({ kind, count, range }) => kind === "integer" && count === undefined && !used.has(range!))
    .map(({ range }) => ranges[range!])
    .filter(({ name }) => SIZE_NAME.test(name));
}

function costOfNames(shape: Shape, ranges: readonly Range[]): number {
  const nameOf = (range: number | undefined): string => ranges[range ?? -1]?.name ?? "";
  const lists = itemsOf(shape).filter(({ count }) => count !== undefined);
  const costs: number[] = [
    ...idleSizes(shape, ranges).map(({ name }) =>
      /^[nt]$/i.test(name) ? 2 : /^[hwrc]$/i.test(name) ? 0.75 : 1.5,
    ),
    ...countersOf(shape).map((range) => (SIZE_NAME.test(nameOf(range)) ? 0 : 0.5)),
    ...repeatsOf(shape).map(({ count }) => (WIDTH_NAME.test(nameOf(rangesIn(count)[0])) ? 1 : 0)),
    ...lists.map(({ range }) => (/^[nmq]$/i.test(nameOf(range)) ? 1 : 0)),
    ...lists.map(({ range = -2 }) => (PAIR_NAMES.test(`${nameOf(range)} ${nameOf(range + 1)}`) ? 1 : 0)),
  ];
  return costs.reduce((sum, cost) => sum + cost, 0);
}

/** With no names to go by, "4 4" above four pairs of small numbers is likelier a graph than N rows and a K. */
function costOfIdleEdgeCount(shape: Shape, samples: readonly Sample[]): number {
  const [head, rows] = shape;
  if (head.kind !== "line" || head.items.length < 2 || rows?.kind !== "rows") return 0;
  if (rangeOf(rows.count) !== 0 || rows.forms[0].length < 2 || countersOf(shape).includes(1)) return 0;
  const holdNodes = samples.every(({ lines: [[nodes], ...rest] }) =>
    rest.slice(0, Number(nodes)).every(([u, v]) => Math.max(Number(u), Number(v)) <= Number(nodes)),
  );
  return holdNodes ? 0.5 : 0;
}

function costOfOrder(shape: Shape): number {
  const counters = countersOf(shape);
  return 0.5 * counters.filter((range, index) => range < counters[index - 1]).length;
}

/** A word needs no range only if it looks like one of a few: it is a letter, or it comes again. */
function hasFewKeywords(shape: Shape, samples: readonly Sample[]): boolean {
  const keywords = itemsOf(shape).filter(({ kind }) => kind === "keyword");
  const sightings = keywords.length > 0 ? sightingsOf(shape, samples) : undefined;
  return keywords.every((item) => {
    const words = sightings!.get(item)!.flatMap(({ rows }) => rows.flat());
    return words.every((word) => word.length === 1) || new Set(words).size < words.length;
  });
}

/** The same for shapes that differ only in how surely they know a word's length. */
function keyOf(shape: Shape): string {
  const loose = blocksOf(shape).map((block) => [
    block.kind === "line" || [block.count, block.lastLine, block.kind === "cases" && block.body.length],
    formsOf(block).map((items) =>
      items.map(({ kind, range, count, length }) => [kind, range, count, range ?? length]),
    ),
  ]);
  return JSON.stringify(loose, (_, value: unknown) => (typeof value === "bigint" ? String(value) : value));
}

/** Whether the shape takes a count from the samples alone, which nothing in the input confirms. */
export function hasUnstatedCount(shape: Shape): boolean {
  return (
    countsOf(shape).some((count) => typeof count === "bigint") ||
    repeatsOf(shape).some(({ count, lastLine }) => count === undefined && lastLine === undefined)
  );
}

/** The shapes that fit, likeliest first. */
export function rankedShapes(samples: readonly Sample[], ranges?: readonly Range[]): Candidate[] {
  const keys = new Set<string>();
  return candidatesFor(samples, ranges)
    .map(({ shape, cost }) => ({
      shape,
      cost:
        cost +
        costOfOrder(shape) +
        (ranges ? costOfNames(shape, ranges) : costOfIdleEdgeCount(shape, samples)),
    }))
    .toSorted((a, b) => a.cost - b.cost)
    .slice(0, MOST_RANKED)
    .filter(({ shape }) => hasFewKeywords(shape, samples) && keys.size < keys.add(keyOf(shape)).size);
}
