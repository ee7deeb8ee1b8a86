// Finds the values that a statement speaks of, in order, and the bounds that it gives them: as inequalities,
// such as 1 ≤ M ≤ N ≤ 8, or in Korean or English words.
import { folded } from "../../base/core/names.ts";
import { NUMBER } from "./ranges.ts";
import { plainText, sectionsOf } from "./statement-text.ts";

export interface Mention {
  /** None where the statement describes the value and does not name it. */
  name?: string;
  /** The bounds are those of a word's or a list's length. */
  isLength: boolean;
  /** The nearest bound first. In 1 ≤ M ≤ N, N has M and 1. */
  lows: string[];
  highs: string[];
  at: number;
}

const { raw } = String;
const WORD = raw`[A-Za-z]\w*`;
/** Among words, a name is one letter, and not the English "a" or "I". */
const LETTER = raw`(?![aAI] (?!(?:and|is|are)\b)[a-z]{2})[A-Za-z](?:_\w+|[\di])?`;
const LENGTH = /길이|글자|자리|length|characters|letters|digits|^\|/i;
/** A page's 10⁵ or 2³¹ is copied as 105 or 231. */
const LOST_POWER = /(?<![\d^,.])(?:(10)([4-9]|1[0-8])|(2)(31|32|63))(?!\d|,\d)/g;

function expression(name: string): string {
  const atom = raw`(?:${NUMBER}(?:${LETTER}\b)?|(?:min|max|[A-Z])?\((?:[^()<≤\n가-힣]|\([^()<≤\n]*\)){1,40}\)|\|${name}\||${name}\b)`;
  return raw`(?<![\w|])-?${atom}(?: ?[-+*/^] ?-?${atom}){0,8}`;
}

const MIDDLE = raw`(?:\|?${WORD}\|?(?: ?, ?(?:\.\.\.|\|?${WORD}\|?))+|[\w ]{0,20}[가-힣][^<≤(),\n]{0,30}?)(?= ?[<≤])`;
const CHAIN = new RegExp(raw`${expression(WORD)}(?: ?[<≤] ?(?:${MIDDLE}|${expression(WORD)}))+`, "g");

/** Each has a bound where E stands, and says which end that is. Longer phrases come first. */
const PHRASES: [phrase: string, ends: string][] = [
  [
    raw`between E and E|from E to E|in the range E ?(?:\.\.|to) ?E|E ?[~∼] ?E|E[원개]?부터 E[원개]?까지|E ?[과와] E 사이`,
    "both",
  ],
  [
    raw`E ?[가-힣]{0,2} ?이상|E ?보다는? (?:크거나 같|같거나 [크큰]|작지 않)|최소 E|(?:at least|(?:not?|never) (?:less|smaller|fewer) than|greater than or equal to) E`,
    "low",
  ],
  [
    raw`E ?[가-힣]{0,2} ?이[하내]|E ?보다는? (?:작거나 같|같거나 작|크지 않)|E ?[가-힣]{0,3} (?:넘지|넘어가지|초과하지) 않|최대 E|(?:at most|up to|(?:not?|never) (?:more|greater|larger|longer) than|(?:not|n't|never) exceed(?:s|ing)?|less than or equal to) E`,
    "high",
  ],
  [raw`E ?보다는? [크큰]|E ?초과|greater than E`, "low+1"],
  [raw`E ?보다는? 작|E ?미만|(?:less|smaller) than E`, "high-1"],
];

/** As ranges are typed: 2N is 2*N, and |S| is S. */
function asBound(text: string): string {
  return text.replace(/[| ]/g, "").replace(/(\d)(?![eE]\d)(?=[A-Za-z(])|(\b[A-Z])(?=\()/g, "$1$2*");
}

function namesIn(text: string, name: string): RegExpExecArray[] {
  return [...text.matchAll(new RegExp(raw`(?<![\w'])(?:${name})(?![\w'])`, "g"))];
}

function chainMentions(chain: string, at: number, name: string): Mention[] {
  const parts = chain.split(/ ?([<≤]) ?/);
  function boundsFrom(index: number, step: 2 | -2): string[] {
    const bounds: string[] = [];
    for (let other = index + step, strict = 0; parts[other] !== undefined; other += step) {
      strict += Number(parts[other - step / 2] === "<");
      bounds.push(asBound(parts[other]) + (strict === 0 ? "" : `${step > 0 ? "-" : "+"}${strict}`));
    }
    return bounds;
  }
  return parts.flatMap((part, index) => {
    const isProse = /[가-힣]/.test(part);
    const isEnd = index === 0 || index === parts.length - 1;
    if (index % 2 === 1 || !(isProse || /^\|?[A-Za-z][\w|, .]*$/.test(part)) || (isEnd && parts.length > 3))
      return [];
    const names = namesIn(part, isProse ? name : WORD).map(([found]): string | undefined => found);
    const bounds = { isLength: LENGTH.test(part), lows: boundsFrom(index, -2), highs: boundsFrom(index, 2) };
    return (names.length > 0 ? names : [undefined]).map((each) => ({ name: each, ...bounds, at }));
  });
}

function proseMentions(sentence: string, offset: number, name: string): Mention[] {
  const found: { at: number; end: number; low?: string; high?: string }[] = [];
  let rest = sentence;
  for (const [phrase, ends] of PHRASES)
    rest = rest.replace(
      new RegExp(phrase.replaceAll("E", `(${expression(`(?:${name})`)})`), "g"),
      (text: string, ...groups: unknown[]) => {
        const [first, second] = groups
          .slice(0, -2)
          .filter((group) => typeof group === "string")
          .map(asBound);
        const [at, side] = [groups.at(-2) as number, ends.replace(/\W.*/, "")];
        found.push({
          at,
          end: at + text.length,
          ...(second ? { low: first, high: second } : { [side]: first + ends.slice(side.length) }),
        });
        return "·".repeat(text.length);
      },
    );
  const mentions: Mention[] = [];
  let [from, group] = [0, [] as Mention[]];
  for (const { at, end, low, high } of found.toSorted((a, b) => a.at - b.at)) {
    const [before, after] = [rest.slice(from, at), rest.slice(end).split(/[,·]/)[0]];
    // The subject is a name that counts nothing there, as the N of "N개" and "N lines" does.
    const subject = new RegExp(
      raw`(?:(?:${name})(?:, ?|[과와] | and ))*(?:${name})(?=[은는이가의,]| [은는(]| (?:is|are|will|does|has|of|$))`,
      "g",
    );
    const named = namesIn([...before.matchAll(subject)].at(-1)?.[0] ?? "", name);
    if (
      group.length === 0 ||
      named.length > 0 ||
      (low && group[0].lows.length > 0) ||
      (high && group[0].highs.length > 0)
    ) {
      const names =
        named.length > 0
          ? named
          : namesIn(/(?:정수|자연수) ([\w, 과와]+)(?![\w개])/.exec(rest.slice(end))?.[1] ?? "", name);
      const isLength = LENGTH.test(before + sentence.slice(at, end) + /^ ?\w*/.exec(after)![0]);
      group = (names.length > 0 ? names.map(([each]) => each) : [undefined]).map((each) => ({
        name: each,
        isLength,
        lows: [],
        highs: [],
        at: offset + at,
      }));
      mentions.push(...group);
    }
    const around = before + after;
    const least = /절[댓대]값|absolute/i.test(around)
      ? `-(${high})`.replace(/\(([\w,^]+)\)/, "$1")
      : /음이 아닌|non-?negative/i.test(around)
        ? "0"
        : /자연수|양의 정수|양수|positive/i.test(around) || group[0].isLength
          ? "1"
          : undefined;
    for (const { lows, highs } of group) {
      if (low) lows.unshift(low);
      if (high) highs.push(high);
      if (high && least) lows.push(least);
    }
    from = end;
  }
  return mentions;
}

function boundedIn(text: string, name: string): Mention[] {
  const chains = [...text.matchAll(CHAIN)].flatMap((match) => chainMentions(match[0], match.index, name));
  const sentences = text
    .replace(CHAIN, (chain) => " ".repeat(chain.length))
    .matchAll(/(?:[^.\n]|\.(?=\S)){1,1000}/g);
  return [...chains, ...[...sentences].flatMap((match) => proseMentions(match[0], match.index, name))];
}

/** A_i, A_1 and a are all about A. */
export function stemOf(name: string): string {
  return folded(name.replace(/(_\w+|(?<=^[A-Z])i)$/, ""));
}

/** Names with no bounds are listed too, as they hold a place. */
function mentionsIn(input: string, story: string, parameters: readonly string[]): Mention[] {
  const name = [
    ...parameters.filter((each) => /^\w+$/.test(each)).map((each) => raw`${each}(?:_\w+)?`),
    LETTER,
  ].join("|");
  const places = namesIn(input, name);
  const mentions: Mention[] = [];
  const own = boundedIn(input, name).map((mention) => [mention, true] as const);
  for (const [mention, isOwn] of [...own, ...boundedIn(story, name).map((each) => [each, false] as const)]) {
    const { name: named, isLength, lows, highs } = mention;
    const place =
      places.find(([each]) => each === named) ??
      places.find(([each]) => named && stemOf(each) === stemOf(named));
    const twin = mentions.find((each) => named && each.name === named && each.isLength === isLength);
    if (twin) Object.assign(twin, { lows: [...twin.lows, ...lows], highs: [...twin.highs, ...highs] });
    else if (isOwn || place) {
      const first = /_[a-z]+$/.test(named ?? "")
        ? places.find(([each]) => stemOf(each) === stemOf(named!))
        : place;
      mentions.push({ ...mention, at: first?.index ?? mention.at });
    }
  }
  for (const { 0: bare, index: at } of places)
    if (!mentions.some((each) => each.name && stemOf(each.name) === stemOf(bare)))
      mentions.push({ name: bare, isLength: false, lows: [], highs: [], at });
  return mentions.toSorted((a, b) => a.at - b.at);
}

/** The nearest low and high bound that name only `earlier` values. */
export function endsOf(
  { lows, highs }: Mention,
  earlier: readonly string[],
): [string | undefined, string | undefined] {
  const known = new Set([...earlier, "min", "max"].map(folded));
  const isUsable = (bound: string): boolean =>
    (bound.match(/(?<![\d.])[\p{L}][\p{L}\w]*/gu) ?? []).every((name) => known.has(folded(name)));
  return [lows.find(isUsable), highs.find(isUsable)];
}

/** `parameters` are names to look for besides single letters. `doubts` are for the user to see. */
export function readStatement(
  statement: string,
  parameters: readonly string[] = [],
  mends = true,
): { mentions: Mention[]; doubts: string[] } {
  const text = plainText(statement);
  const { input, story } = sectionsOf(text);
  const doubts = new Set<string>();
  function mended(bound: string): string {
    return bound.replace(LOST_POWER, (flat, ...parts: (string | undefined)[]) => {
      const power = parts.slice(0, 4).filter(Boolean).join("^");
      doubts.add(`${flat} was read as ${power}, since copying flattens a power.`);
      return power;
    });
  }
  const found = mentionsIn(input, story, parameters);
  // A text that kept one power has kept them all.
  const mentions =
    !mends || text.includes("^")
      ? found
      : found.map((each) => ({ ...each, lows: each.lows.map(mended), highs: each.highs.map(mended) }));
  return { mentions, doubts: [...doubts] };
}

export function isBounded({ lows, highs }: Mention): boolean {
  return lows.length + highs.length > 0;
}
