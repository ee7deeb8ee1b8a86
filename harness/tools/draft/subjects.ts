// The parts of a shape that a rule can be about, each with what the samples held there.
import { namer } from "./code.ts";
import { combined, isBig, isSame, mostOf, namedBy, rangeOf, type Formula, type Range } from "./formula.ts";
import { occurrencesOf } from "./match.ts";
import {
  MOST_COUNTED,
  blocksOf,
  countersOf,
  formsOf,
  type Block,
  type Item,
  type Layout,
  type Sample,
} from "./shape.ts";

/** A list runs along a line or down a column. A pair is two neighbours on a line; edges are pairs of nodes. */
export type SubjectKind = "value" | "list" | "word" | "keyword" | "grid" | "pair" | "edges";

/** One list, grid or run of pairs in a sample, with the values of the ranges before it. */
export interface Showing {
  rows: string[][];
  known: bigint[];
}

export interface Subject {
  name: string;
  /** What it can be taken for, likeliest first. A rule that the user gives may pick a later one. */
  kinds: SubjectKind[];
  showings: Showing[];
  /** The first, for a pair. */
  item: Item;
  block: Block;
  layout: Layout;
  range?: Range;
  /** How many values a list has, or how many rows anything else has. */
  count?: Formula;
  /** For a pair of indexes, how many things they index. */
  nodes?: Formula;
}

export const INTERVAL_NAMES = /^(l-r|lo-hi|i-j|s-e|left-right|start-end|begin-end|low-high)$/i;
export const POINT_NAMES = /^(\w*x\d?-\w*y\d?|y\d?-x\d?|r\d?-c\d?|row-col\w*)$/i;

/** The value that counts test cases, if `block` holds them and the line before it holds only that. */
export function testCounter({ shape, ranges }: Layout, block: Block): Item | undefined {
  const before = shape[shape.indexOf(block) - 1] as Block | undefined;
  if (block.kind === "line" || before?.kind !== "line" || before.items.length !== 1) return undefined;
  const [item] = before.items;
  const others = shape.filter((each) => each !== block);
  const isShared = [
    ...countersOf(block.kind === "cases" ? [...others, ...block.body] : others),
    ...ranges.flatMap(namedBy),
    ...countersOf(formsOf(block).map((items) => ({ kind: "line", items }))),
  ].includes(item.range!);
  if (item.implicit || rangeOf(block.count) !== (item.range ?? -1) || isShared) return undefined;
  return block.kind === "cases" || /^(t|tc|tests?|cases)$/i.test(ranges[item.range!].name) ? item : undefined;
}

function kindsOf(item: Item, block: Block, { ranges }: Layout, isColumn: boolean): SubjectKind[] {
  const isGrid = isColumn && formsOf(block)[0].length === 1;
  if (item.kind === "tag" || item.implicit) return [];
  if (item.kind === "keyword") return isGrid && item.count !== undefined ? ["grid", "keyword"] : ["keyword"];
  if (item.kind === "word")
    return isGrid && item.length !== undefined && item.count === undefined ? ["grid", "word"] : ["word"];
  if (isBig({ range: item.range! }, ranges)) return [];
  if (item.count !== undefined) return isGrid ? ["grid", "list"] : ["list"];
  return isColumn ? ["list"] : block.kind === "rows" ? ["value", "list"] : ["value"];
}

function singleSubjects(layout: Layout, samples: readonly Sample[]): Subject[] {
  const occurrences = occurrencesOf(layout.shape, samples);
  const fresh = namer([]);
  return blocksOf(layout.shape).flatMap((block) => {
    const isColumn = block.kind === "rows" && block.forms.length === 1 && !testCounter(layout, block);
    const rowCount = block.kind === "rows" ? block.count : undefined;
    return formsOf(block)
      .flat()
      .flatMap((item): Subject[] => {
        const seen = occurrences.get(item) ?? [];
        const isLetters = seen.every(({ rows }) => rows.flat().every((word) => word.length === 1));
        const kinds = kindsOf(
          item,
          block,
          layout,
          isColumn && block.count !== undefined && (item.kind !== "keyword" || isLetters),
        );
        if (kinds.length === 0) return [];
        const range = layout.ranges.at(item.range ?? Infinity);
        const isGrid = kinds[0] === "grid";
        const showings = seen.flatMap(({ rows, known }) =>
          isGrid && item.kind === "word"
            ? [{ rows: rows.map(([word]) => Array.from(word)), known }]
            : isGrid || item.count === undefined
              ? [{ rows, known }]
              : rows.map((row) => ({ rows: [row], known })),
        );
        const name = fresh(item.name ?? range?.name ?? (isGrid ? "grid" : "word"));
        return [
          { name, kinds, showings, item, block, layout, range, count: (!isGrid && item.count) || rowCount },
        ];
      });
  });
}

/** `earlier` is all that comes before the two, which tells edges from places in a list, and from queries. */
function pairOf(u: Subject, v: Subject, earlier: Subject[]): Subject {
  const { block, layout, item, count } = u;
  const [a, b] = [u.range!, v.range!];
  const name =
    block.argument !== undefined && formsOf(block)[0][0] === item ? block.argument : `${u.name}-${v.name}`;
  const showings = u.showings.map(({ rows, known }, index) => ({
    rows: rows.map((row, at) => [...row, ...v.showings[index].rows[at]]),
    known,
  }));
  const isAfter = isSame(b.min, combined({ range: item.range! }, "+", 1n));
  const areAlike = isSame(a.max, b.max)
    ? isAfter || isSame(a.min, b.min)
    : isAfter && isSame(a.max, combined(b.max, "-", 1n));
  const nodes = areAlike && (a.min === 0n || a.min === 1n) ? combined(b.max, "+", 1n - a.min) : undefined;
  const [first, , ...rest] = formsOf(block).flat();
  const pair: Subject = {
    ...u,
    name,
    showings,
    kinds: ["pair"],
    nodes: rangeOf(nodes) === undefined ? undefined : nodes,
  };
  const isNamedInRow = rest.some(({ range = Infinity }) =>
    layout.ranges
      .slice(range, range + 1)
      .flatMap(namedBy)
      .some((each) => each >= item.range! && each <= v.item.range!),
  );
  if (
    !pair.nodes ||
    count === undefined ||
    first !== item ||
    isNamedInRow ||
    mostOf(pair.nodes, layout.ranges) > MOST_COUNTED
  )
    return pair;
  const rises = showings.every(({ rows }) => rows.every(([from, to]) => Number(from) <= Number(to)));
  const isOfList =
    earlier.some((each) => isSame(each.item.length ?? each.count, nodes)) && !/^u-v$/i.test(name);
  const isOther =
    earlier.some((each) => each.kinds[0] === "edges" && isSame(each.nodes, nodes)) ||
    (rises && INTERVAL_NAMES.test(name)) ||
    (!isSame(count, combined(pair.nodes, "-", 1n)) && (POINT_NAMES.test(name) || (rises && isOfList)));
  return { ...pair, kinds: isOther ? ["pair", "edges"] : ["edges", "pair"] };
}

export function subjectsOf(layout: Layout): Subject[] {
  const subjects: Subject[] = [];
  const isInteger = ({ item }: Subject): boolean => item.kind === "integer" && item.count === undefined;
  const counters = countersOf(layout.shape);
  let before: Subject | undefined;
  for (const subject of singleSubjects(layout, layout.samples)) {
    const { item, block } = subject;
    const isFree = isInteger(subject) && !counters.includes(item.range!);
    if (before && isFree && formsOf(block).some((items) => items[items.indexOf(item) - 1] === before!.item))
      subjects.push(
        pairOf(
          before,
          subject,
          subjects.filter((each) => each.block !== block),
        ),
      );
    subjects.push(subject);
    before = isFree ? subject : undefined;
  }
  return subjects;
}
