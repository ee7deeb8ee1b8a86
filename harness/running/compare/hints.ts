// JavaScript's usual ways of printing the wrong thing. A hint is given only where the evidence fits it.
import { say } from "../../base/core/language.ts";
import { DECIMAL } from "../../base/core/text.ts";

const INTEGER = /^-?\d+$/;

export function javaScriptHint(got: string, expected: string): string | undefined {
  if (INTEGER.test(expected) && /^-?\d+n$/.test(got))
    return say.hintBigInt`console.log prints a BigInt with an n. Print String(value).`;
  if (/^-0(\.0*)?$/.test(got) && DECIMAL.test(expected) && Number(expected) === 0)
    return say.hintNegativeZero`That is negative zero (-0). Print value + 0, and round before toFixed.`;
  if (DECIMAL.test(expected) && /^-?\d(\.\d+)?e[-+]\d+$/.test(got) && !/e/i.test(expected))
    return got.includes("e+")
      ? say.hintHuge`From 1e+21 on a number prints with an exponent, and past 2^53 it is not exact. Use BigInt.`
      : say.hintTiny`Below 1e-6 a number prints with an exponent. Use toFixed.`;
  if (got === "NaN")
    return say.hintNaN`NaN comes from arithmetic on undefined, 0 / 0, or parsing text that is not a number.`;
  if (got === "undefined")
    return say.hintUndefined`undefined comes from an index past the end of an array, or a missing return.`;
  if (/^-?Infinity$/.test(got))
    return say.hintInfinity`Infinity comes from dividing by 0, or a start value that was never replaced.`;
  if (/^(\[|\w+Array\(\d+\))$/.test(got) && !expected.startsWith("["))
    return say.hintArray`console.log prints an array with brackets and commas. Print array.join(" ").`;
  return undefined;
}

/** Ignoring case means ignoring that of ASCII letters alone, as on Kattis. */
export function letterCaseHint(got: string, expected: string): string | undefined {
  const [a, b] = [got, expected].map((word) => word.replace(/[A-Z]/g, (letter) => letter.toLowerCase()));
  if (got === expected || a !== b) return undefined;
  return say.hintCase`Only the letter case differs. If the problem accepts any case, put "caseSensitive": false in problem.json.`;
}

/** For any language: a decimal that agrees with the answer as far as the answer's digits go. */
export function toleranceHint(got: string, expected: string): string | undefined {
  const decimals = /^-?\d+\.(\d+)$/.exec(expected)?.[1].length;
  if (decimals === undefined || !DECIMAL.test(got)) return undefined;
  if (Math.abs(Number(got) - Number(expected)) > Math.max(0.5 * 10 ** -decimals, 1e-9)) return undefined;
  return say.hintTolerance`If the problem allows an error, put "tolerance": 1e-6 (its figure) in problem.json. If not, print the same digits, as with toFixed(${decimals}).`;
}
