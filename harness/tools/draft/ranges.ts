// Reads NAME=MIN..MAX.
// A bound is written as statements write it: 2e5, 200,000, 10^9, 2^31-1, N-1, min(N,20).
import { Fault } from "../../base/core/fault.ts";
import { didYouMean, folded } from "../../base/core/names.ts";
import { quoted } from "../../base/core/text.ts";
import { HUGE, MOST_DIGITS, combined, extentOf, type Formula, type Operator, type Range } from "./formula.ts";

const MOST_RANGES = 40;
const LONGEST_RANGE = 200;
const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{Nd}_]*`;
export const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d[\d_]*)(?:\.\d+)?(?:[eE]\+?\d+)?`;
const TOKEN = new RegExp(String.raw`${NUMBER}|${NAME}|\*\*|\S`, "gu");
const EXAMPLE = "A range is written like N=1..2e5 or K=0..N-1.";

/** Forms that come with text pasted from a statement. */
function plain(text: string): string {
  return text.normalize("NFC").replaceAll("−", "-").replaceAll("×", "*").trim();
}

function numberFrom(token: string): bigint | undefined {
  const [mantissa, exponent = "0"] = token.replace(/[_,]/g, "").split(/e/i);
  const [whole, fraction = ""] = mantissa.split(".");
  const scaled = BigInt(whole + fraction) * 10n ** BigInt(Math.min(Number(exponent), 2 * MOST_DIGITS));
  const unit = 10n ** BigInt(fraction.length);
  return scaled % unit === 0n ? scaled / unit : undefined;
}

/** `where` is for messages, as in "the range of N". */
export function parseBound(text: string, earlier: readonly Range[], where: string): Formula {
  const fail = (why: string): never => {
    throw new Fault(`In ${where}, ${why}`);
  };
  const tokens = text.match(TOKEN)?.map((token) => (token === "**" ? "^" : token)) ?? [];
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0]) ? tokens.shift() : undefined;
  const unreadable = (): never => fail(`${quoted(text)} is not a bound. ${EXAMPLE}`);
  const before = (closer: string): Formula => {
    const formula = sum();
    return take(closer) ? formula : unreadable();
  };
  const chain = (operators: Operator[], operand: () => Formula): Formula => {
    let formula = operand();
    for (let operator; (operator = take(...operators));)
      formula = combined(formula, operator as Operator, operand());
    return formula;
  };
  const sum = (): Formula => chain(["+", "-"], () => chain(["*", "/"], signed));

  function signed(): Formula {
    if (take("-")) return combined(0n, "-", signed());
    const base = atom();
    return take("^") ? combined(base, "^", signed()) : base;
  }

  function atom(): Formula {
    const token = tokens.shift() ?? unreadable();
    if (token === "(") return before(")");
    if ((token === "min" || token === "max") && take("(")) return combined(before(","), token, before(")"));
    if (/^\d/.test(token)) return numberFrom(token) ?? fail(`${token} is not an integer.`);
    if (!/^[\p{L}_]/u.test(token)) unreadable();
    const names = earlier.map(({ name }) => name);
    const range = names.includes(token)
      ? names.lastIndexOf(token)
      : names.map(folded).lastIndexOf(folded(token));
    return range >= 0
      ? { range }
      : fail(`${token} is not the name of an earlier range.${didYouMean(token, names)}`);
  }

  const formula = sum();
  return tokens.length > 0 ? unreadable() : formula;
}

/** `bounds` is MIN..MAX, or one bound for both. */
export function parseBounds(name: string, bounds: string, earlier: readonly Range[]): Range {
  const fail = (why: string): never => {
    throw new Fault(`In the range of ${name}, ${why}`);
  };
  if (earlier.length >= MOST_RANGES) throw new Fault(`A draft can have at most ${MOST_RANGES} ranges.`);
  const ends = plain(bounds).split("..");
  if (ends.length > 2 || bounds.length > LONGEST_RANGE) fail(`${quoted(bounds)} is not MIN..MAX. ${EXAMPLE}`);
  const [min, max = min] = ends.map((end) => parseBound(end, earlier, `the range of ${name}`));
  const [least, most] = [extentOf(min, earlier)[0], extentOf(max, earlier)[1]];
  if (least <= -HUGE || most >= HUGE)
    fail(`a bound has over ${MOST_DIGITS} digits. Give a word's length instead.`);
  if (least > most) fail(`${plain(bounds)} holds nothing. Put the lower bound first.`);
  return { name, min, max };
}

/** Splits NAME=BOUNDS. The name may be left out only if there is a `defaultName`. */
export function splitRange(text: string, defaultName?: string): { name: string; bounds: string } {
  const [, name = defaultName, bounds] = new RegExp(String.raw`^(?:(${NAME})\s*=)?(.*)$`, "su").exec(
    plain(text),
  )!;
  if (name === undefined || bounds.includes("="))
    throw new Fault(`${quoted(text)} is not a range. ${EXAMPLE}`);
  return { name, bounds };
}

export function parseRanges(texts: readonly string[], lengths: readonly string[] = []): Range[] {
  return texts.reduce<Range[]>((earlier, text) => {
    const { name, bounds } = splitRange(text);
    return [...earlier, { ...parseBounds(name, bounds, earlier), isLength: lengths.includes(name) }];
  }, []);
}
