// Finds the bounds in a statement: inequalities, such as 1 ≤ M ≤ N ≤ 8, and those in Korean or English words.
// It also marks each sentence that holds a bound which it could not make out.
import { NUMBER } from "./formula.ts";
import { plainText, sectionsOf } from "./statement-text.ts";

export interface Mention {
  /** None where the statement does not name the value. It may be `N*M`, `N+M` or `SUM_N`. */
  name?: string;
  /** "10 or fewer items" is a count, "a length of 10" a length, and "10 characters" letters. */
  measure: "value" | "count" | "length" | "letters";
  lows: string[];
  highs: string[];
  /** The lower bound that a word such as "positive" implies. */
  least?: string;
  /** The words that say what it is about, and all of its words. */
  about: string;
  text: string;
  at: number;
}

export interface Sentence {
  text: string;
  /** Its words outside the bounds. */
  rest: string;
  hasUnreadBound: boolean;
}

export interface Statement {
  /** In the order in which the input has them. A name with no bounds is there too, as it holds a place. */
  mentions: Mention[];
  sentences: Sentence[];
}

const { raw } = String;
const WORD = raw`[A-Za-z]\w*`;
/** Among words, a name is one letter, and not the English "a" or "I". */
const LETTER = raw`(?![aAI] (?!(?:and|is|are)\b)[a-z]{2})[A-Za-z](?:_\w+|[\di])?`;
const MEASURES: [Mention["measure"], RegExp][] = [
  [
    "letters",
    /(문자열|단어|이름)의 길이|글자|자리|\d ?자|개의 숫자로|개( 이하)?의 (문자[^열]|알파벳)|characters|letters|digits/i,
  ],
  ["length", /길이|length|\|/i],
  ["count", /\d ?[개명]|[개갯]수|의 수[는가 ]|number of/i],
];
const BOUNDING =
  /[<≤>≥]|[\w|] ?[가-힣]{0,2} ?(이상|이하|이내|미만|초과|넘[지어는])|보다[는도]? (작|[크큰]|같)|(최[대소]|m(ax|in)imum)\D{0,16}\d|\d ?~|\b(at (most|least)|exceed|between -?\d|(less|more|greater|fewer) than|up to)/i;
const CONDITION = /(이상|이하|미만)(이면|라면|일 때|인 경우[에 ])|^ ?(if|when)\b/i;

function expression(name: string): string {
  const atom = raw`(?:${NUMBER}(?:${LETTER}\b)?|(?:min|max|[A-Z])?\((?:[^()<≤\n가-힣]|\([^()<≤\n]*\)){1,40}\)|\|${name}\||${name}\b)`;
  return raw`(?<![\w|])-?${atom}(?: ?[-+*/^] ?-?${atom}){0,8}`;
}

const MIDDLE = raw`(?:\|?${WORD}\|?(?: ?, ?(?:\.\.\.|\|?${WORD}\|?))+|[\w |]{0,30}[가-힣][^<≤=(\n]{0,40}?)(?= ?[<≤])`;
const CHAIN = new RegExp(
  raw`${expression(WORD)}(?: ?[<≤=] ?(?:${MIDDLE}|${expression(WORD)}))+(?![의\w|]|,\d)`,
  "g",
);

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

export function namesIn(text: string, name: string): string[] {
  return text.match(new RegExp(raw`(?<![\w'"])(?:${name})(?![\w'"])`, "g")) ?? [];
}

/** One mention for each name, or else one with none. */
function mentionsOf(names: string[], about: string, text: string, at: number): Mention[] {
  const measure = MEASURES.find(([, wording]) => wording.test(about))?.[0] ?? "value";
  const named = names.length > 0 ? names.map((name) => name.replace(/[| ]/g, "")) : [undefined];
  return named.map((name) => ({ name, measure, lows: [], highs: [], about, text, at }));
}

function chainMentions(chain: string, at: number, name: string): Mention[] {
  const parts = chain.split(/ ?([<≤=]) ?/);
  function boundsFrom(index: number, step: 2 | -2): string[] {
    const bounds: string[] = [];
    for (let other = index + step, strict = 0; parts[other] !== undefined; other += step) {
      strict += Number(parts[other - step / 2] === "<");
      const bound = asBound(parts[other]) + (strict === 0 ? "" : `${step > 0 ? "-" : "+"}${strict}`);
      bounds.push(bound.replace(/^0\+/, ""));
    }
    return parts[index - step / 2] === "=" ? [...bounds, asBound(parts[index - step])] : bounds;
  }
  return parts.flatMap((part, index) => {
    const isEnd = parts.length > 3 && (index === 0 || index === parts.length - 1);
    if (index % 2 === 1 || isEnd || !/[\p{L}]/u.test(part.replace(/\de\d/, ""))) return [];
    const isPlain = /^[\w|, .]*$/.test(part);
    const names = /[가-힣]/.test(part) ? namesIn(part, name) : isPlain ? namesIn(part, WORD) : [part];
    const bounds = { lows: boundsFrom(index, -2), highs: boundsFrom(index, 2) };
    return mentionsOf(names, part, chain, at).map((mention) => ({ ...mention, ...bounds }));
  });
}

/** `rest` is the sentence with the bounds that were found blotted out. */
function proseMentions(sentence: string, offset: number, name: string): { found: Mention[]; rest: string } {
  const phrases: { at: number; end: number; low?: string; high?: string }[] = [];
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
        const bounds = second ? { low: first, high: second } : { [side]: first + ends.slice(side.length) };
        phrases.push({ at, end: at + text.length, ...bounds });
        return "·".repeat(text.length);
      },
    );
  const one = raw`\|?(?:${name})\|?(?: ?[*+] ?(?:${name}))*`;
  // The subject is a name that counts nothing there, as the N of "N개" and "N lines" does.
  const subject = new RegExp(
    raw`(?<!\w)(?:${one}(?:, ?|[과와] | and ))*${one}(?=[은는이가의,:]|에는| [은는(:]| 배열| (?:is|are|will|does|has|of|$))`,
    "g",
  );
  const found: Mention[] = [];
  let [from, group] = [0, [] as Mention[]];
  for (const { at, end, low, high } of phrases.toSorted((a, b) => a.at - b.at)) {
    const [before, after] = [rest.slice(from, at), rest.slice(end).split(/[,·]/)[0]];
    const named = before
      .match(subject)
      ?.at(-1)
      ?.split(/, ?|[과와] | and /);
    const isTaken = (low && group[0]?.lows.length > 0) || (high && group[0]?.highs.length > 0);
    if (group.length === 0 || named || isTaken) {
      const later = namesIn(
        /^[·\s가-힣]*?(?:정수|자연수) ([\w, 과와]+)(?![\w개])/.exec(rest.slice(end))?.[1] ?? "",
        name,
      );
      const about = before + /^\S*( \S*){0,4}/.exec(sentence.slice(at).split(/,(?!\d)/)[0])![0];
      group = mentionsOf(named ?? later, about, sentence.trim(), offset + at);
      found.push(...group);
    }
    const around = before + after;
    const isAbsolute = /절[댓대]값|absolute/i.test(around);
    const isPositive = /자연수|양의 정수|양수|positive/i.test(around) || /le/.test(group[0].measure);
    for (const mention of group) {
      if (low) mention.lows.push(low);
      if (high) mention.highs.push(high);
      if (high && isAbsolute) mention.lows.push(/^[\w,^]+$/.test(high) ? `-${high}` : `-(${high})`);
      mention.least ??= /음이 아닌|non-?negative/i.test(around) ? "0" : isPositive ? "1" : undefined;
    }
    from = end;
  }
  return { found, rest };
}

function read(text: string, name: string): Statement {
  const statement: Statement = { mentions: [], sentences: [] };
  for (const { 0: sentence, index } of text.matchAll(/(?:[^.\n]|\.(?=\S)|(?<=\.)\.){1,1000}/g)) {
    const chained: Mention[] = [];
    const prose = sentence.replace(CHAIN, (chain: string, at: number) => {
      chained.push(...chainMentions(chain, index + at, name));
      return " ".repeat(chain.length);
    });
    const { found, rest } = CONDITION.test(prose)
      ? { found: [], rest: prose }
      : proseMentions(prose, index, name);
    statement.mentions.push(...chained, ...found);
    statement.sentences.push({ text: sentence.trim(), rest, hasUnreadBound: BOUNDING.test(rest) });
  }
  return statement;
}

export function stemOf(name: string): string {
  return name.replace(/(_[a-zA-Z\d]{1,2})+$|(?<=^[A-Z])[\di]$/, "");
}

/** A pattern for the names in a statement's sentences. */
export function namePattern(known: readonly string[]): string {
  const words = known.filter((each) => /^\w{2,}$/.test(each)).map((each) => raw`${each}(?:_\w+)?|`);
  return `(?:SUM_)?(?:${words.join("")}${LETTER})`;
}

/** Lengths and sums as symbols, so that they can stand in a bound. */
function symbolic(text: string, name: string, parameters: readonly string[]): string {
  const list = raw`\b(${name})(?: ?배열)?`;
  const size = parameters.length > 0 ? "길이|크기|원소의? 개수" : "길이";
  return text
    .replace(new RegExp(raw`${list}의 (?:세로|행|로우)\S* (?:길이|개수|크기)`, "g"), "|$1|")
    .replace(new RegExp(raw`${list}의 (?:가로|열|컬럼)\S* (?:길이|개수|크기)`, "g"), "|$1_i|")
    .replace(new RegExp(raw`${list}의 (?:${size})(?:\([^()\d]*\))?`, "g"), "|$1|")
    .replace(new RegExp(raw`\|?\b(${name})\|?의 (?:총 ?)?합`, "g"), "SUM_$1")
    .replace(/ (?:over|across) all(?: the)? (?:test ?cases|tests)/gi, "")
    .replace(new RegExp(raw`sum of (?:all |values of )*\|?(${name})\b\|?(?! ?[*+,]| and)`, "gi"), "SUM_$1");
}

/** `parameters` are a function's names, to look for besides single letters. */
export function readStatement(statement: string, parameters: readonly string[] = []): Statement {
  const name = namePattern(parameters);
  const { input, story } = sectionsOf(symbolic(plainText(statement), name, parameters));
  const { mentions, sentences } = read(input, name);
  const places = [...input.matchAll(new RegExp(raw`(?<![\w'"])(?!SUM_)${name}(?![\w'"])`, "g"))];
  // A, A_1 and A_N are all the A_i of the bounds, and a statement's N is the parameter n.
  const lists = mentions.flatMap((each) => /^[A-Za-z](?:_[a-z]+|i)$/.exec(each.name ?? "") ?? []);
  function general(each: string): string {
    if (parameters.length === 0) return lists.find((list) => stemOf(list) === stemOf(each)) ?? each;
    return [each, each.toLowerCase()].find((form) => parameters.includes(form)) ?? each;
  }
  const placeOf = (each = ""): number | undefined => places.find(([word]) => general(word) === each)?.index;
  // A story's equations are examples.
  const told = read(story, name).mentions.filter(
    (each) => !each.text.includes("=") && placeOf(general(each.name ?? "")) !== undefined,
  );
  const bare = places.flatMap(({ 0: word, index }) => mentionsOf([word], "", "", index));
  const all = [...mentions, ...told, ...bare].map((mention) => {
    const named = mention.name && general(mention.name);
    return { ...mention, name: named, at: placeOf(named) ?? mention.at };
  });
  return { mentions: all.toSorted((a, b) => a.at - b.at), sentences };
}

export function isBounded({ lows, highs }: Mention): boolean {
  return lows.length + highs.length > 0;
}
