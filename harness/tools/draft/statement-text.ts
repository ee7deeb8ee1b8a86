// A statement as plain text, whether it was copied from a page, saved as HTML or Markdown, or written in LaTeX.
import { Parser } from "htmlparser2";

/** MathJax holds each formula three times, and the one in LaTeX is the one to keep. */
const UNSEEN = ["mjx-math", "mjx-assistive-mml", "script", "style"];
const AROUND: Record<string, [string, string]> = { sup: ["^{", "}"], sub: ["_{", "}"] };
const BREAKING = /^(p|li|br|div|tr|pre|h\d)$/;

const SPELLINGS: [RegExp, string][] = [
  [/\\leq?(?:q|slant)?(?![a-z])|<=|[≦⩽]/g, "≤"],
  [/\\lt(?![a-z])/g, "<"],
  [/\\neq?(?![a-z])|!=/g, "≠"],
  [/\\(?:times|cdot)(?![a-z])|[×·⋅]|(?<=\d ?)[xX](?= ?10)/g, "*"],
  [/[−–]/g, "-"],
  [/\\[lr]?vert/g, "|"],
  [/\\frac\{([^{}]*)\}\{([^{}]*)\}/g, "($1)/($2)"],
  [/\\(min|max)/g, "$1"],
  [/\\_/g, "_"],
  [/\^\{(\w+)\}/g, "^$1"],
  [/\^\{([^{}]*)\}/g, "^($1)"],
  [/_\{([^{}]{1,20})\}|(?<=\w)\[(\w)\]/g, "_$1$2"],
  [/(?<=_[a-z]), ?(?=[jk]\b)/g, ""],
  [/\\[()[\]]|\\[a-z]+|[${}`]|(?<![\w)])\*\*|\*\*(?![\w(])/gi, ""],
  [/\\[,;:! ]|[^\S\n]+/g, " "],
  [/(?<=\b\d{1,3}(?: +\d{3})*) +(?=\d{3}\b)/g, ""],
  [/\*\*/g, "^"],
];

const HEADING =
  /^[#\s[]*(입력(?: 형식)?|input(?: format| specification)?|제한(?: ?사항| ?조건)?|constraints|limits|출력(?: 형식)?|output(?: format| specification)?|(?:예제|입출력 예|sample|example|힌트|note).{0,20})[\s:\]]*$/gim;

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
  return SPELLINGS.reduce((done, [pattern, plain]) => done.replace(pattern, plain), text);
}

/** The sections on the input and on its limits, in that order, and the story. A text with no such heading is all input. */
export function sectionsOf(text: string): { input: string; story: string } {
  const [story, ...rest] = text.split(HEADING);
  const under = (heading: RegExp): string[] =>
    rest.filter((_, index) => index % 2 === 1 && heading.test(rest[index - 1]));
  const input = [...under(/^(입력|input)/i), ...under(/^(제한|constraints|limits)/i)];
  return input.length > 0 ? { input: input.join("\n"), story } : { input: story, story: "" };
}
