// The rules that a range cannot state. Each word here is that of an option or a call in cases.ts.
// Whether a rule holds is not decided here: rules.ts has the draft read the samples with it.
import { combined, extentOf, isSame, mostOf, offsetIn, rangeOf, valueOf } from "./formula.ts";
import { blocksOf, countersOf, formsOf, itemsOf } from "./shape.ts";
import { INTERVAL_NAMES, POINT_NAMES, type Showing, type Subject, type SubjectKind } from "./subjects.ts";

export interface Term {
  kinds: SubjectKind[];
  /** Follows the subject's name. */
  meaning: (value: string) => string;
  /** How its value is written, if it takes one. */
  takes?: [pattern: RegExp, example: string];
  /** The values worth testing, where "" is the word alone. By default, only that. */
  tries?: (subject: Subject) => string[];
  /**
   * How often one showing would obey it by chance; 0 if the ranges or names already point to it. A rule with
   * no chance below 1 is too common in samples to mention, and is offered only to forbid a failing input.
   */
  chance?: (showing: Showing, subject: Subject, value: string) => number;
  /** How statements say it. */
  wording?: RegExp;
  /** Words that leave it nothing to add. */
  impliedBy?: string[];
  /** It is a freedom, so the rule is its `no-` form. */
  permits?: boolean;
}

export interface InputRule {
  subject: Subject;
  word: string;
  /** False for the `no-` form. */
  isOn: boolean;
  value: string;
}

const ANY = /^.+$/;
/** Sizes up to this are taken to have no limit on their total over the tests. */
const SMALL_TEST = 100;
const MOST_VALUES = 5_000_000;
const CLASSES = ["a-z", "A-Z", "0-9"];
const DIFFERENT =
  /서로 다[르른]|모두 다[르른]|중복되[지는]|중복[이은]? ?없|두 번 (이상 )?(나오|주어|등장)|여러 번 주어지[지는]|같은 경우는 없|distinct|different|unique|no two/i;

const when = (isWorthTesting: boolean, value = ""): string[] => (isWorthTesting ? [value] : []);
const wordsOf = ({ showings }: Subject): string[] => showings.flatMap(({ rows }) => rows.flat());
const endsOf = ({ item, layout }: Subject): number[] =>
  extentOf({ range: item.range! }, layout.ranges).map(Number);
const isIndex = ({ range }: Subject): boolean =>
  typeof range?.max === "object" && typeof range.min === "bigint";
const nodesIn = ({ known }: Showing, { nodes }: Subject): number => Number(valueOf(nodes!, known));
const isSquare = ({ item, count }: Subject): boolean => isSame(item.count ?? item.length, count);
const shareOf = ({ rows }: Showing, cell: string): number =>
  rows.flat().filter((each) => each === cell).length / rows.flat().length;
const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));
const isPower = (value: number, base: number): boolean => /^10*$/.test(value.toString(base));

/** The chance that `count` draws from `among` things all differ. */
function unlike(count: number, among: number): number {
  return Array.from({ length: count }, (_, index) => Math.max(0, 1 - index / among)).reduce(
    (a, b) => a * b,
    1,
  );
}

/** The list's numbers, or none if it is like 1 2 3 4, which shows only what was easy to type. */
function telling({ rows }: Showing): number[] {
  const list = rows.flat().map(Number);
  return new Set(list.slice(1).map((value, index) => value - list[index])).size > 1 ? list : [];
}

function chanceOfDistinct(showing: Showing, subject: Subject): number {
  const { length } = showing.rows.flat();
  const [kind] = subject.kinds;
  if (length < (kind === "pair" ? 4 : 2)) return 1;
  if (kind === "pair")
    return POINT_NAMES.test(subject.name) || subject.nodes ? Number(!POINT_NAMES.test(subject.name)) : 0.9;
  // Indexes that are listed on their own are seldom listed twice.
  if (kind === "list" && isIndex(subject) && formsOf(subject.block)[0].length <= 2 && subject.item.count)
    return 0;
  const list = kind === "list" ? telling(showing) : [];
  const [least, most] = [Math.min, Math.max].map((pick) => list.reduce((a, b) => pick(a, b), list[0] ?? 0));
  return Math.min(0.9, unlike(list.length, Math.max(10, most - least + 1)));
}

function hasRoomToDiffer(subject: Subject): boolean {
  const { count, layout, kinds, item } = subject;
  if (count === undefined || (kinds[0] === "word" && item.count !== undefined)) return false;
  if (kinds[0] !== "list") return true;
  const [least, most] = endsOf(subject);
  return mostOf(count, layout.ranges) <= most - least + 1;
}

/** N - 1 nodes with the root left out, or N values of which the root's is below all nodes. */
function mayBeParents({ item: { count }, range, layout }: Subject): boolean {
  if (typeof count !== "object") return false;
  if (range!.min === -1n) return mostOf(range!.max, layout.ranges) >= mostOf(count, layout.ranges) - 1;
  const { base, offset } = offsetIn(count);
  return isSame(offsetIn(range!.max).base, base) && (offset === -1n || range!.min === 0n);
}

/** Ranges often allow 10,000 tests of 200,000 values, where the statement also limits their total. */
function usualTotal(subject: Subject): string[] {
  const { item, block, layout } = subject;
  const outer =
    block.kind === "rows"
      ? block
      : blocksOf(layout.shape).find((each) => each.kind === "cases" && each.body.includes(block));
  // A number of nodes counts no line, yet a test takes time in proportion to it.
  const bounds = itemsOf(blocksOf(layout.shape).filter((each) => each.kind === "rows" && each !== block)).map(
    ({ range }) => range !== undefined && rangeOf(offsetIn(layout.ranges[range].max).base),
  );
  const isSize =
    item.kind === "word"
      ? item.length === undefined
      : [...countersOf(layout.shape), ...bounds].includes(item.range!);
  if (
    !outer ||
    outer.kind === "line" ||
    !isSize ||
    (outer.kind === "cases" && itemsOf(outer.body).some(({ range }) => range === rangeOf(subject.range!.max)))
  )
    return [];
  const [least, most] = endsOf(subject);
  const repeats = mostOf(outer.count ?? 100n, layout.ranges);
  if (outer.kind === "cases") return when(repeats > 1 && most > SMALL_TEST, String(most));
  return when(repeats * most > MOST_VALUES, String(Math.max(most, repeats * least, MOST_VALUES / 5)));
}

/** The samples' letters, open ground first. Many of one class stand for all of it. */
export function lettersOf(subject: Subject): string {
  const letters = [...new Set(wordsOf(subject).join(""))].toSorted();
  const among = (each: string): string[] => letters.filter((letter) => new RegExp(`[${each}]`).test(letter));
  const whole = CLASSES.filter((each) => among(each).length > (subject.kinds[0] === "grid" ? 8 : 5));
  const others = letters.filter((letter) => !among(whole.join("")).includes(letter));
  const [ground, dash] = [".", "-"].map((letter) => (others.includes(letter) ? letter : ""));
  return ground + whole.join("") + others.join("").replace(/[.-]/g, "") + dash || "a";
}

/** The corners, and the cells that earlier values such as "r c" name. */
function notableCells(subject: Subject): string[] {
  const { layout, count, item, showings } = subject;
  const [{ rows, known }] = showings;
  const isSide = (range: number, side: typeof count): boolean =>
    known[range] !== undefined &&
    rangeOf(side) !== undefined &&
    isSame(offsetIn(layout.ranges[range].max).base, side);
  const named = layout.ranges.flatMap(({ name, max }, range) => {
    if (!isSide(range, count) || !isSide(range + 1, item.count ?? item.length)) return [];
    const first = isSame(max, count) ? 1 : 0;
    const cell = rows[Number(known[range]) - first]?.[Number(known[range + 1]) - first];
    return `${[name, layout.ranges[range + 1].name].map((each) => each + (first ? "-1:" : ":")).join("")}${cell}`;
  });
  return [...named, `0:0:${rows[0][0]}`, `-1:-1:${rows.at(-1)!.at(-1)}`];
}

export const VOCABULARY: Record<string, Term> = {
  digits: {
    kinds: ["word"],
    meaning: () => "is a number with no leading zero",
    impliedBy: ["letters"],
    chance: () => 0,
    tries: (subject) =>
      when(
        subject.item.length === undefined &&
          /^(?=.*[2-9])[1-9]\d*( [1-9]\d*)*$/.test(wordsOf(subject).join(" ")),
      ),
  },
  letters: {
    kinds: ["word", "grid"],
    takes: [ANY, "a-z"],
    meaning: () => "holds no other characters",
    impliedBy: ["digits"],
    tries: (subject) => when(subject.item.kind !== "integer", lettersOf(subject)),
    chance: () => 0,
  },
  oneOf: {
    kinds: ["keyword"],
    takes: [ANY, "L:R"],
    meaning: () => "is no other word",
    chance: () => 0,
    tries: (subject) => when(!subject.item.literal, [...new Set(wordsOf(subject))].join(":")),
  },
  not: {
    kinds: ["value", "list"],
    takes: [ANY, "0"],
    meaning: (other) => `is never ${other}`,
    tries(subject) {
      const { item, block, range, layout } = subject;
      const before = formsOf(block)
        .map((items) => items[items.indexOf(item) - 1])
        .find(Boolean);
      const other =
        before?.kind === "integer" && !before.count && !item.count ? layout.ranges[before.range!] : undefined;
      const isAlike =
        other &&
        isSame(other.min, range!.min) &&
        isSame(other.max, range!.max) &&
        !countersOf(layout.shape).includes(item.range!);
      return [...when(endsOf(subject)[0] < 0, "0"), ...(isAlike ? [other.name] : [])];
    },
    chance: (_, subject, other) =>
      Number(other === "0" || !isIndex(subject) || INTERVAL_NAMES.test(`${other}-${subject.name}`)),
    wording: /≠|서로 다[르른]|같지 않|0이 아[닌니]|non-?zero/i,
  },
  odd: {
    kinds: ["value", "list"],
    meaning: () => "is odd",
    wording: /홀수|\bodd\b/i,
    chance: ({ rows }, subject) =>
      endsOf(subject).every((end) => end % 2 !== 0) && endsOf(subject)[1] > 9
        ? 0.7 ** new Set(rows.flat()).size
        : 1,
  },
  powerOf: {
    kinds: ["value", "list"],
    takes: [/^([2-9]|[1-9]\d+)$/, "2"],
    meaning: (base) => `is a power of ${base}`,
    wording: /거듭 ?제곱|제곱수|[23]\^k|power of/i,
    tries: (subject) =>
      ["2", "3"].filter((base) => isPower(endsOf(subject)[1], Number(base)) && endsOf(subject)[1] > 3),
    chance: (_, subject, base) =>
      endsOf(subject)[1] > 16 && isPower(endsOf(subject)[0], Number(base)) ? 0 : 0.5,
  },
  multipleOf: {
    kinds: ["value", "list"],
    takes: [ANY, "2"],
    meaning: (step) => `is a multiple of ${step}`,
    impliedBy: ["powerOf"],
    wording: /짝수|배수|\beven\b|multiple of|divisible/i,
    tries(subject) {
      const step = wordsOf(subject).map(Number).reduce(gcd, endsOf(subject)[1]);
      return when(step > 1, String(gcd(step, endsOf(subject)[0]) > 1 ? gcd(step, endsOf(subject)[0]) : step));
    },
    chance: (_, subject, step) =>
      endsOf(subject)[0] === Number(step) && subject.showings.length > 1 ? 0.7 : 1,
  },
  parents: {
    kinds: ["list"],
    meaning: () => "lists the parent of each node of a tree",
    tries: (subject) => when(mayBeParents(subject)),
    chance: ({ rows }, { range, count }) =>
      range!.min === -1n || rangeOf(count) === undefined ? 0 : 1 / rows[0].length,
    wording: /부모|parent/i,
  },
  tree: {
    kinds: ["edges"],
    meaning: () => "are the edges of a tree",
    chance: () => 0,
    tries: ({ count, nodes }) => when(isSame(count, combined(nodes!, "-", 1n))),
  },
  distinct: {
    kinds: ["list", "word", "pair"],
    meaning: () => "never repeats",
    impliedBy: ["parents"],
    wording: DIFFERENT,
    tries: (subject) => when(hasRoomToDiffer(subject)),
    chance: chanceOfDistinct,
  },
  sorted: {
    kinds: ["list", "pair"],
    takes: [/^(descending)?$/, "descending"],
    meaning: (down) => `never ${down ? "rises" : "falls"}`,
    wording: /오름차순|내림차순|증가하는|(in|de)creasing|(as|de)scending|sorted/i,
    impliedBy: ["parents"],
    tries({ kinds, item, layout }) {
      const [a, b] = layout.ranges.slice(item.range);
      return kinds[0] === "list" ? ["", "descending"] : when(isSame(a.max, b.max) && isSame(a.min, b.min));
    },
    chance(showing, { kinds, name, nodes }) {
      if (kinds[0] === "list")
        return telling(showing).reduce((chance, _, index) => chance * Math.min(1, 2.5 / (index + 1)), 1);
      return INTERVAL_NAMES.test(name)
        ? 0
        : POINT_NAMES.test(name)
          ? 1
          : (nodes ? 0.25 : 0.5) ** showing.rows.length;
    },
  },
  maxSum: {
    kinds: ["value", "list", "word"],
    takes: [ANY, "2e5"],
    meaning: (total) => `adds up to at most ${total}`,
    tries: usualTotal,
    chance: () => 0,
  },
  ordered: {
    kinds: ["edges", "list"],
    meaning: () => "goes from a lower node to a higher",
    tries: (subject) => (subject.kinds[0] === "edges" ? [""] : VOCABULARY.parents.tries!(subject)),
    chance: (showing, subject) =>
      subject.kinds[0] === "edges"
        ? 0.8 ** showing.rows.length
        : VOCABULARY.parents.chance!(showing, subject, ""),
  },
  loops: {
    kinds: ["edges"],
    permits: true,
    meaning: () => "never joins a node to itself",
    impliedBy: ["tree", "ordered", "acyclic"],
    chance: () => 0,
  },
  repeats: {
    kinds: ["edges"],
    permits: true,
    meaning: () => "never joins two nodes twice",
    impliedBy: ["tree"],
    wording:
      /(한|두) 번(만| 이상)|중복되[지는]|여러 번 주어지[지는]|(하나|한 개)(만|뿐|씩만| 이하)|최대 (한|1) ?개|at most one|no multiple|simple graph/i,
    chance: (showing, subject) => Math.min(0.9, unlike(showing.rows.length, nodesIn(showing, subject) ** 2)),
  },
  directed: {
    kinds: ["edges"],
    meaning: () => "never repeats in the same direction",
    impliedBy: ["tree"],
    chance: () => 0.5,
    tries: ({ showings }) =>
      when(
        showings.some(({ rows }) => new Set(rows.map((row) => String(row.toSorted()))).size < rows.length),
      ),
  },
  connected: {
    kinds: ["edges"],
    meaning: () => "joins all the nodes",
    impliedBy: ["tree"],
    chance: () => 0.5,
    wording:
      /연결 그래프|(항상|모두|모든).{0,30}(연결되|이어져|경로[가는]|갈 수|이동할 수|도달)|is connected|reach/i,
  },
  acyclic: {
    kinds: ["edges"],
    meaning: () => "has no cycle, read as arrows",
    impliedBy: ["ordered"],
    wording: /[사싸]이클|순환|모순|acyclic|no cycle/i,
    chance: (_, subject) => (VOCABULARY.tree.tries!(subject).length > 0 ? 1 : 0.5),
  },
  count: {
    kinds: ["grid"],
    takes: [/^.[^:]*(:[^:]+)?$/, "2:1..13"],
    meaning: (value) =>
      value.replace(
        /^(.[^:]*):?(.*)/,
        (_, cell: string, count: string) =>
          `has ${count.replace(/^(.*)\.\.$/, "at least $1") || "exactly one"} ${cell}`,
      ),
    tries(subject) {
      const cells = [...new Set(wordsOf(subject))];
      return cells.length > 10 ? [] : cells.flatMap((cell) => [cell, `${cell}:1..`]);
    },
    chance({ rows }, { item, showings }, cell) {
      const isMarker =
        item.kind === "integer"
          ? showings.length > 1
          : new Set(rows.flat()).size <= 6 && !"#.01".includes(cell);
      return /.:/.test(cell) ? 1 : isMarker && rows.flat().length > 3 ? 0 : 0.5;
    },
  },
  border: {
    kinds: ["grid"],
    takes: [ANY, "1"],
    meaning: (cell) => `has a border of ${cell}`,
    tries: ({ showings }) => [showings[0].rows[0][0]],
    chance: (showing, _, cell) =>
      shareOf(showing, cell) ** (2 * (showing.rows.length + showing.rows[0].length) - 4),
  },
  diagonal: {
    kinds: ["grid"],
    takes: [ANY, "0"],
    meaning: (cell) => `has ${cell} all along its diagonal`,
    tries: (subject) => when(isSquare(subject), subject.showings[0].rows[0][0]),
    chance: (showing, _, cell) => shareOf(showing, cell) ** showing.rows.length,
  },
  symmetric: {
    kinds: ["grid"],
    meaning: () => "is symmetric",
    tries: (subject) => when(isSquare(subject)),
    chance: ({ rows }) => new Set(rows.flat()).size ** ((-rows.length * (rows.length - 1)) / 2),
  },
  at: {
    kinds: ["grid"],
    takes: [/^[^:]+:[^:]+:.+$/, "0:0:1"],
    tries: notableCells,
    meaning: (value) => value.replace(/^(.*?):(.*?):(.*)/, "has $3 in row $1, column $2"),
    chance: (showing, subject, value) =>
      /^-?\d/.test(value)
        ? new Set(wordsOf(subject)).size > 3
          ? 1
          : Math.max(0.3, shareOf(showing, value.split(":")[2]))
        : Number(new Set(wordsOf(subject)).size > 3),
  },
};
