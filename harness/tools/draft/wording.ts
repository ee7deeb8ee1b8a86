// The rules that a statement puts in words. One counts only in a sentence that names what it is about.
import { alphabetOf, takes, type Subject } from "./rules.ts";
import { namePattern, namesIn, stemOf, type Sentence } from "./statement.ts";

const WORDINGS: [rule: string, wording: RegExp][] = [
  ["distinct", /(서로|모두) 다[르른릅]|중복.{0,12}(없|않)|distinct|pairwise different|unique/i],
  ["sorted", /오름차순|(ascending|increasing|non-?decreasing) order/i],
  ["sorted=descending", /내림차순|(descending|non-?increasing) order/i],
  ["odd", /[은는] (항상 )?홀수|is odd/i],
  ["multipleOf=2", /[은는] (항상 )?짝수|is even/i],
];
const CLASSES: [letters: string, wording: RegExp][] = [
  ["a-z", /소문자|lower-?case|(알파벳|영문자?)[으과와,]/i],
  ["A-Z", /대문자|대.?소문자|upper-?case|capital|(알파벳|영문자?)[으과와,]/i],
  ["0-9", /숫자|digits/i],
];
const MADE_OF = /이루어|구성|쓰[이입여인]|consist|contain|composed/i;
const ABOUT_OUTPUT = /return|출력|print/i;
/** It promises something of the input, which a draft that ignored it would break. */
const PROMISE =
  /≠|합[은이]|SUM_[^·]*$|sum of|만 (입력으로 )?(주어|나[오옵온]|들어|존재|이루어)|보장|항상|반드시|무조건|없[다습으]|않[는습으]|존재|유일|중복|정렬|같[다습고으]|동일|배수|제곱|순열|중 하나|["'] ?(형[태식]|또는)|guarantee|always|never|exactly|at least one|permutation|\bno two/i;

function lettersIn(words: string): string {
  const classes = CLASSES.flatMap(([letters, wording]) => (wording.test(words) ? letters : []));
  const symbols = Array.from(words.matchAll(/['"‘“](.)['"’”]/g), ([, symbol]) => symbol).join("");
  if (/\b0(과|,| and| 또는) 1\b/.test(words)) return "01";
  return alphabetOf(
    classes,
    symbols + (/공백(?!\S* (없|구분))|spaces? /.test(words) && !/구분|separat/.test(words) ? " " : ""),
  );
}

/** The rules in a sentence, as they are typed. Nothing if it promises what no rule here says. */
export function wordedRules({ rest }: Sentence, subjects: Subject[]): string[] | undefined {
  if (ABOUT_OUTPUT.test(rest)) return [];
  const stems = namesIn(rest, namePattern(subjects.map(({ name }) => name))).map(stemOf);
  const about = (word: string): Subject[] =>
    subjects.filter((subject) => takes(subject, word) && stems.includes(stemOf(subject.name)));
  const rules: string[] = [];
  for (const [rule] of WORDINGS.filter(([, wording]) => wording.test(rest))) {
    const [subject, rival] = about(rule.split("=")[0]) as (Subject | undefined)[];
    // Two columns are distinct as a pair, but a function's table may have any width.
    if (!subject || rival || subject.kinds[0] === "grid" || subject.kinds[0] === "pair") return undefined;
    rules.push(`${subject.name}:${rule}`);
  }
  for (const [, left, right] of rest.matchAll(/(\w+) ?≠ ?(\w+)/g)) {
    const [first, second] = subjects.filter(({ name }) => name === left || name === right) as (
      Subject | undefined
    )[];
    if (!first) return undefined;
    rules.push(`${(second ?? first).name}:not=${second ? first.name : right}`);
  }
  const words = subjects.filter((subject) => takes(subject, "letters") && subject.item.kind !== "integer");
  const spelt =
    stems.length === 0 && (words.length === 1 || /각|모든|each|all/i.test(rest)) ? words : about("letters");
  const letters = MADE_OF.test(rest) && lettersIn(rest);
  if (letters)
    rules.push(
      ...spelt.filter((each) => words.includes(each)).map(({ name }) => `${name}:letters=${letters}`),
    );
  // An alphabet answers for no other promise in its sentence.
  const isKept = rules.some((rule) => !rule.includes(":letters="));
  const isPromise = PROMISE.test(rules.length > 0 ? rest.replace(/만 (이루어|들어)/, "") : rest);
  return (isPromise && !isKept) || (letters && words.length > 0 && rules.length === 0) ? undefined : rules;
}
