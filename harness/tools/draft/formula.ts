// Bounds and counts. One is written as statements write it (2e5, 200,000, 2^31-1, min(N,20)), and kept as the
// JavaScript that a draft will hold, with $0 for the first range, so a shape can be found before it has names.
import { compileFunction } from "node:vm";
import { Fault } from "../../base/core/fault.ts";
import { didYouMean, folded } from "../../base/core/names.ts";
import { quoted } from "../../base/core/text.ts";

export type Formula = string;

export interface Range {
  name: string;
  min: Formula;
  max: Formula;
  /** The least and the most that a value can come to. */
  extent: number[];
}

export const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{Nd}_]*`;
export const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d[\d_]*)(?:\.\d+)?(?:[eE]\+?\d+)?`;
export const EXAMPLE = "A range is written like N=1..2e5 or K=0..N-1.";
const TOKEN = new RegExp(String.raw`${NUMBER}|(?:min|max)\(|${NAME}|\*\*|\S`, "gu");
const SPELLINGS: Record<string, string> = {
  "^": "**",
  "−": "-",
  "×": "*",
  "min(": "Math.min(",
  "max(": "Math.max(",
};
const compiled = new Map<Formula, (known: number[]) => number>();

export function valueOf(formula: Formula, known: number[] = []): number {
  if (!compiled.has(formula))
    compiled.set(
      formula,
      compileFunction(`return ${formula.replace(/\$(\d+)/g, "$$[$1]")}`, ["$"]) as () => number,
    );
  return Math.floor(compiled.get(formula)!(known));
}

export function rangesIn(formula: Formula = ""): number[] {
  return Array.from(formula.matchAll(/\$(\d+)/g), ([, range]) => Number(range));
}

/** The range that the formula names, or -1 if it is more than a name. */
export function rangeOf(formula: Formula = ""): number {
  return /^\$\d+$/.test(formula) ? rangesIn(formula)[0] : -1;
}

/** N - 1 plus 1 is N. */
export function plus(formula: Formula, step: number): Formula {
  if (rangesIn(formula).length === 0) return String(valueOf(formula) + step);
  const [, base, offset = "0"] = /^(.*?)( [-+] \d+)?$/.exec(formula)!;
  const sum = valueOf(offset) + step;
  return sum === 0 ? base : `${base} ${sum < 0 ? "-" : "+"} ${Math.abs(sum)}`;
}

/** The least and the most that the formula comes to, at the ends of the ranges that it names. */
export function extentOf(formula: Formula, ranges: readonly Range[]): number[] {
  const corners = [...new Set(rangesIn(formula))].reduce(
    (all, range) =>
      all.slice(0, 256).flatMap((known) => ranges[range].extent.map((end) => known.with(range, end))),
    [ranges.map(() => 0)],
  );
  const values = corners.map((known) => valueOf(formula, known));
  return [Math.min(...values), Math.max(...values)];
}

function digitsOf(token: string): string | undefined {
  const [mantissa, exponent = "0"] = token.replace(/[_,]/g, "").split(/e/i);
  const [whole, fraction = ""] = mantissa.split(".");
  const zeros = Math.min(Number(exponent), 999) - fraction.length;
  return zeros < 0 ? undefined : String(BigInt(whole + fraction + "0".repeat(zeros)));
}

/** Only numbers, earlier names and arithmetic get through, so what is returned is safe to run. */
export function parseBound(text: string, earlier: readonly Range[]): Formula {
  const fail = (why: string): never => {
    throw new Fault(`${quoted(text)} is not a bound. ${why}`);
  };
  const names = earlier.map(({ name }) => name);
  const tokens = (text.match(TOKEN) ?? []).map((token) => {
    if (/^\d/.test(token)) return digitsOf(token) ?? fail(`${token} is not an integer.`);
    if (/^([-+*/^()−×]|\*\*|m..\()$/.test(token) || (token === "," && /m..\(/.test(text)))
      return SPELLINGS[token] ?? token;
    const range = names.includes(token)
      ? names.lastIndexOf(token)
      : names.map(folded).lastIndexOf(folded(token));
    return range >= 0
      ? `$${range}`
      : fail(`${token} is not the name of an earlier range.${didYouMean(token, names)}`);
  });
  const formula = tokens
    .join(" ")
    .replace(/(?<=\(|(?:^|[-+*/(,] )-) | (?=[),])/g, "")
    .replace(/-(\$?\d+ \*\* \$?\d+)/g, "-($1)");
  let extent: number[];
  try {
    extent = extentOf(formula, earlier);
  } catch {
    return fail(EXAMPLE);
  }
  if (!extent.every(Number.isFinite)) fail("For a number of over 300 digits, give a word's length.");
  return rangesIn(formula).length === 0 && Number.isSafeInteger(extent[0]) ? String(extent[0]) : formula;
}

/** The formula as a person would write it, in numbers or in BigInt. */
export function codeOf(formula: Formula, nameOf: (range: number) => string, isBig = false): string {
  const code = formula.replace(/\$?\d+/g, (token) => {
    if (token.startsWith("$")) return nameOf(rangeOf(token));
    const [, lead, zeros] = /^([1-9])(0{7,})$/.exec(token) ?? [];
    if (zeros && !isBig) return `${lead}e${zeros.length}`;
    return (token.length > 4 ? token.replace(/\B(?=(\d{3})+$)/g, "_") : token) + (isBig ? "n" : "");
  });
  return formula.includes("/") && !isBig ? `Math.floor(${code})` : code;
}
