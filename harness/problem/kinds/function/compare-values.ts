// A returned value against the answer. Layout and the order of an object's keys do not matter; types do.
import { Fault } from "../../../base/core/fault.ts";
import { say } from "../../../base/core/language.ts";
import type { Excerpt, Ruling } from "../../../base/core/verdict.ts";
import type { Settings } from "../../../base/core/settings.ts";
import { clipped, quoted } from "../../../base/core/text.ts";
import { counted } from "../../../base/core/units.ts";
import { textSource } from "../../../base/files/byte-source.ts";
import { ruleFor, type Rule } from "../../../running/compare/compare.ts";
import { excerptAt } from "../../../running/compare/locate.ts";
import { isClose } from "../../../running/compare/tokens.ts";
import { ByteWindow } from "../../../running/compare/window.ts";
import { isJson } from "./json-text.ts";
import { DEEPEST, type Keys } from "./protocol.ts";

type Parts = Record<string | number, unknown>;

/** A side that lacks the part has undefined. */
interface Difference {
  path: Keys;
  got: unknown;
  expected: unknown;
}

export function pathText(path: Keys): string {
  return `result${path.map((key) => `[${JSON.stringify(key)}]`).join("")}`;
}

function typeOf(value: unknown): string {
  return Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
}

function partOf(value: unknown, key: string | number): unknown {
  return Object.hasOwn(value as Parts, key) ? (value as Parts)[key] : undefined;
}

function firstDifference(got: unknown, expected: unknown, rule: Rule): Difference | undefined {
  if (got === expected) return undefined;
  if (typeof got === "number" && typeof expected === "number" && isClose(String(got), String(expected), rule))
    return undefined;
  if (
    typeof got === "string" &&
    typeof expected === "string" &&
    !rule.caseSensitive &&
    got.toLowerCase() === expected.toLowerCase()
  )
    return undefined;
  if (typeof got !== "object" || typeOf(got) !== typeOf(expected)) return { path: [], got, expected };
  const keys = Array.isArray(got)
    ? (got.length > (expected as unknown[]).length ? got : (expected as unknown[])).keys()
    : Object.keys({ ...(expected as Parts), ...got });
  for (const key of keys) {
    const inner = firstDifference(partOf(got, key), partOf(expected, key), rule);
    if (inner) return { ...inner, path: [key, ...inner.path] };
  }
  return undefined;
}

/** The JSON of `value` as far as the part at `path`, or as far as where a missing part would go. */
function textBefore(value: unknown, [key, ...rest]: Keys): string {
  if (key === undefined) return "";
  const part = partOf(value, key);
  const entries = Object.entries(value as Parts);
  const at = part === undefined ? entries.length : entries.findIndex(([name]) => name === String(key));
  const earlier = Array.isArray(value) ? value.slice(0, at) : Object.fromEntries(entries.slice(0, at));
  const opening = JSON.stringify(earlier).slice(0, -1);
  if (part === undefined) return opening;
  const label = Array.isArray(value) ? "" : `${JSON.stringify(key)}:`;
  return opening + (at > 0 ? "," : "") + label + textBefore(part, rest);
}

function excerptOf(value: unknown, path: Keys): Excerpt {
  const text = new ByteWindow(textSource(JSON.stringify(value)));
  return excerptAt(text, Buffer.byteLength(textBefore(value, path)), 1);
}

function describe({ path, got, expected }: Difference): string {
  const [gotText, expectedText] = [got, expected].map((value) => clipped(JSON.stringify(value) ?? "", 60));
  const last = path.at(-1);
  const after = typeof last === "number" ? say.afterItems`, after ${counted(last, "item")}` : "";
  if (got === undefined)
    return say.resultMissing`${pathText(path)} is missing${after}: expected ${expectedText}`;
  if (expected === undefined) return say.resultExtra`${pathText(path)} is extra${after}: got ${gotText}`;
  return say.resultDiffers`${pathText(path)}: expected ${expectedText}, got ${gotText}`;
}

function hintFor({ got, expected }: Difference): string | undefined {
  if (typeof got === "string" && got === JSON.stringify(expected))
    return say.returnedString`That is a string. Return the value itself; or, if the problem asks for a string, put the answer in quotes, which a page's table may leave out.`;
  if (typeof expected === "string" && expected === JSON.stringify(got))
    return say.answerIsString`The answer is a string. Use String(value).`;
  if (typeof got !== "number" || typeof expected !== "number" || Number.isInteger(got)) return undefined;
  return Math.abs(got - expected) < 1e-6 * Math.max(1, Math.abs(expected))
    ? say.allowsError`If the problem allows an error, put "tolerance": 1e-6 (its figure) in problem.json.`
    : undefined;
}

/** An integer in a JSON text that parsing rounds, so that another number would pass for it. */
function roundedInteger(json: string): string | undefined {
  if (!/\d{16}/.test(json)) return undefined;
  const numbers = json.replace(/\\./g, "").replace(/"[^"]*"/g, "");
  return numbers
    .match(/(?<![\d.])\d{16,}(?![\d.eE])/g)
    ?.find((digits) => String(Number(digits)) !== digits && BigInt(Number(digits)) !== BigInt(digits));
}

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > DEEPEST || Object.values(value).some((part) => isTooDeep(part, depth + 1));
}

function parseAnswer(text: string): unknown {
  if (!isJson(text)) {
    throw new Fault(
      `The answer is not JSON: ${quoted(text.trim())}. Write the one value that the function returns, such as [1, 2] or "text".`,
    );
  }
  const answer: unknown = JSON.parse(text);
  if (isTooDeep(answer, 0)) throw new Fault(`The answer is over ${DEEPEST} levels deep, which is the limit.`);
  return answer;
}

export function compareValues(output: string, answer: string, settings: Settings): Ruling {
  if (output === answer) return { verdict: "AC" };
  const [got, expected] = [JSON.parse(output) as unknown, parseAnswer(answer)];
  const rule = ruleFor(settings);
  const difference = firstDifference(got, expected, rule);
  if (difference) {
    const hint = hintFor(difference);
    const excerpts = {
      answer: excerptOf(expected, difference.path),
      output: excerptOf(got, difference.path),
    };
    return { verdict: "WA", message: describe(difference), hints: hint ? [hint] : undefined, excerpts };
  }
  const digits = rule.relativeTolerance ? undefined : roundedInteger(answer);
  if (digits === undefined) return { verdict: "AC" };
  return {
    verdict: "WA",
    message: `expected ${clipped(digits, 60)}, got ${Number(digits)}`,
    hints: [
      "No number holds that answer, which is past 2^53. If the problem asks for a string, put the answer in quotes.",
    ],
  };
}
