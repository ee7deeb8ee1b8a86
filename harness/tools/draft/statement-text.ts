// A statement as plain text, whether it was copied from a page, saved as HTML or Markdown, or written in LaTeX.
import { Parser } from "htmlparser2";

/** MathJax holds each formula three times, and the one in LaTeX is the one to keep. */
const UNSEEN = ["mjx-math", "mjx-assistive-mml", "script", "style"];
const AROUND: Record<string, [string, string]> = { sup: ["^{", "}"], sub: ["_{", "}"] };
const BREAKING = /^(p|li|br|div|tr|pre|h\d)$/;

const SPELLINGS: [RegExp, string][] = [
  // Copied from a page that KaTeX has set, a power or an index is on a line of its own.
  [/(?<=\b(?:10|2)) \r?\n(\d\d?)\s*?(?:\n \r?\n|$|(?=\n))/g, "^$1\n"],
  [/(?<=\b[A-Za-z]) \r?\n([\w,+-]{1,5})\r?\n\u200b\r?\n/g, "_$1"],
  [/\^(\d+)\n(?= ?[≤<)])/g, "^$1"],
  [/\\leq?(?:q|slant)?(?![a-z])|<=|[≦⩽]/g, "≤"],
  [/\\geq?(?![a-z])|>=/g, "≥"],
  [/\\sum(?:_\{[^{}]*\})?|∑/g, "sum of "],
  [/\\lt(?![a-z])/g, "<"],
  [/\\neq?(?![a-z])|!=/g, "≠"],
  [/\\(?:times|cdot)(?![a-z])|[×·⋅]|(?<=\d ?)[xX](?= ?10)/g, "*"],
  [/[−–]/g, "-"],
  [/ ?\(= ?[^()]*\)/g, ""],
  [/(?<=\d)억/g, "e8"],
  [/\\[lr]?vert/g, "|"],
  [/\\frac\{([^{}]*)\}\{([^{}]*)\}/g, "($1)/($2)"],
  [/\\(min|max)/g, "$1"],
  [/\\_/g, "_"],
  [/\^\{(\w+)\}/g, "^$1"],
  [/\^\{([^{}]*)\}/g, "^($1)"],
  [/_\{([^{}]{1,20})\}|(?<=[\w\]])\[(\w)\]/g, "_$1$2"],
  [/(?<=_[a-z]), ?(?=[jk]\b)/g, ""],
  [/\\[()[\]]|\\[a-z]+|[${}`]|(?<![\w)])\*\*|\*\*(?![\w(])/gi, ""],
  [/\\[,;:! ]|[^\S\n]+/g, " "],
  [/(?<=\b\d{1,3}(?: +\d{3})*) +(?=\d{3}\b)/g, ""],
  [/\*\*/g, "^"],
];
/** A page's 10⁵ or 2³¹ is copied as 105 or 231. */
const LOST_POWER = /(?<![\w^,.])(?:(10)([4-9]|1[0-8])|(2)(31|32|63))(?!\d|,\d)/g;

const HEADING =
  /^[#\s[]*(입력(?: 형식)?|input(?: format| specification)?|제한(?: ?사항| ?조건)?|constraints|limits|출력(?: 형식)?|output(?: format| specification)?|(?:예제|입출력 예|sample|example|힌트|note|서브태스크|subtask|테스트 ?케이스 구성).{0,20})[\s:\]]*$/gim;

function withoutTags(html: string): string {
  let [text, hidden] = ["", 0];
  const mark = (name: string, side: 0 | 1): void => {
    if (UNSEEN.includes(name)) hidden += side === 0 ? 1 : -1;
    else if (hidden === 0) text += AROUND[name]?.[side] ?? (BREAKING.test(name) ? "\n" : "");
  };
  new Parser({
    onopentagname: (name) => mark(name, 0),
    onclosetag: (name) => mark(name, 1),
    ontext: (part) => void (text += hidden === 0 ? part : ""),
  }).end(html);
  return text;
}

export function plainText(statement: string): string {
  // In plain text, "a<b" starts no tag.
  const text = (/<\/[a-z]+>/i.test(statement) ? withoutTags(statement) : statement)
    .replace(/[⁰¹²³⁴-⁹]+/g, "^$&")
    .replace(/[₀-₉ᵢⱼ]+/g, "_$&")
    .normalize("NFKC");
  const plain = SPELLINGS.reduce((done, [pattern, spelling]) => done.replace(pattern, spelling), text);
  // A text that kept one power has kept them all.
  return plain.includes("^") ? plain : plain.replace(LOST_POWER, "$1$3^$2$4");
}

/** The sections on the input and on its limits, in that order, and the story. A text with no such heading is all input. */
export function sectionsOf(text: string): { input: string; story: string } {
  const [story, ...rest] = text.split(HEADING);
  const under = (heading: RegExp): string[] =>
    rest.filter((_, index) => index % 2 === 1 && heading.test(rest[index - 1]));
  const input = [...under(/^(입력|input)/i), ...under(/^(제한|constraints|limits)/i)];
  return input.length > 0 ? { input: input.join("\n"), story } : { input: story, story: "" };
}
