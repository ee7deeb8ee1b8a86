// Output against answer, in constant memory. Equal bytes are skipped natively; the rules see only the rest.
import type { Comparison } from "../../base/core/profiles.ts";
import type { Ruling } from "../../base/core/verdict.ts";
import { profileOf, type Settings } from "../../base/core/settings.ts";
import { quoted } from "../../base/core/text.ts";
import { CHUNK_BYTES, type ByteSource } from "../../base/files/byte-source.ts";
import { javaScriptHint, letterCaseHint, toleranceHint } from "./hints.ts";
import { firstLayoutDifference } from "./layout.ts";
import { excerptAt, positionOf } from "./locate.ts";
import { firstTokenDifference, hasTolerance, type TokenDifference, type TokenRule } from "./tokens.ts";
import { ByteWindow, CR, END, LF, SPACE, isBlank, type Offsets } from "./window.ts";
import { say } from "../../base/core/language.ts";

export interface Rule extends Omit<TokenRule, "byLine"> {
  comparison: Comparison;
}

export function ruleFor(settings: Settings): Rule {
  const { comparison, caseSensitive } = profileOf(settings);
  const { tolerance, absoluteTolerance = tolerance, relativeTolerance = tolerance } = settings;
  return { comparison, caseSensitive, absoluteTolerance, relativeTolerance };
}

/** A length up to which the two are the same, short of the first difference by less than 256 bytes. */
function sharedLength(output: ByteSource, answer: ByteSource): number {
  const size = Math.min(output.size, answer.size);
  const [first, second] = [0, 1].map(() => Buffer.allocUnsafe(Math.min(CHUNK_BYTES, size)));
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
    const [got, expected] = [output.read(first, offset), answer.read(second, offset)];
    if (got.equals(expected)) continue;
    let same = 0;
    while (got.subarray(same, same + 256).equals(expected.subarray(same, same + 256))) same += 256;
    return offset + same;
  }
  return size;
}

function tokenAt(text: ByteWindow, offset: number): string {
  return text.text(offset, Math.min(text.source.size, offset + 400)).split(/[ \t-\r]/)[0];
}

function describeTokens({ kind }: TokenDifference, got: string, expected: string, rule: Rule): string {
  if (kind === "ended early") return say.endedEarly`the output ended early: expected ${quoted(expected)}`;
  if (kind === "extra output") return say.extraOutput`extra output: ${quoted(got)}`;
  if (kind === "line break") return say.breaksDiffer`the line breaks differ before ${quoted(got)}`;
  const error = Math.abs(Number(got) - Number(expected));
  const excess = hasTolerance(rule) && error > 0 ? say.offBy`, off by ${Number(error.toPrecision(2))}` : "";
  return say.expectedGot`expected ${quoted(expected)}, got ${quoted(got)}${excess}`;
}

function describeByte(byte: number): string {
  const names: Record<number, string> = {
    [SPACE]: say.aSpace`a space`,
    [LF]: say.aLineBreak`a line break`,
    [CR]: say.aReturn`a carriage return`,
    9: say.aTab`a tab`,
    [END]: say.outputEnd`the end of the output`,
  };
  return names[byte] ?? (isBlank(byte) ? say.otherBlank`other whitespace` : say.someText`text`);
}

export function compare(
  outputSource: ByteSource,
  answerSource: ByteSource,
  rule: Rule,
  isJavaScript = false,
): Ruling {
  const shared = sharedLength(outputSource, answerSource);
  if (shared === outputSource.size && shared === answerSource.size) return { verdict: "AC" };

  const output = new ByteWindow(outputSource);
  const answer = new ByteWindow(answerSource);
  const mindsLayout = rule.comparison === "boj" || rule.comparison === "exact";
  const skipTokens = hasTolerance(rule) || !rule.caseSensitive;
  const layout = mindsLayout
    ? firstLayoutDifference(output, answer, Math.max(0, answer.blanksStart(shared) - 1), {
        forgiving: rule.comparison === "boj",
        skipTokens,
      })
    : undefined;
  if (mindsLayout && !skipTokens && !layout) return { verdict: "AC" };
  const tokens = firstTokenDifference(output, answer, shared, {
    ...rule,
    byLine: rule.comparison === "lines",
  });

  const located = (place: Offsets): Pick<Ruling, "difference" | "excerpts"> => {
    const difference = positionOf(output, place.output);
    const answerLine = place === layout ? difference.line : positionOf(answer, place.answer).line;
    return {
      difference,
      excerpts: {
        output: excerptAt(output, place.output, difference.line),
        answer: excerptAt(answer, place.answer, answerLine),
      },
    };
  };

  if (tokens) {
    const got = tokenAt(output, tokens.tokens.output);
    const expected = tokenAt(answer, tokens.tokens.answer);
    const hint =
      (isJavaScript ? javaScriptHint(got, expected) : undefined) ??
      (rule.caseSensitive ? letterCaseHint(got, expected) : undefined) ??
      (hasTolerance(rule) ? undefined : toleranceHint(got, expected));
    const place = layout && layout.output <= tokens.place.output ? layout : tokens.place;
    return {
      verdict: "WA",
      message: describeTokens(tokens, got, expected, rule),
      hints: hint ? [hint] : undefined,
      ...located(place),
    };
  }
  if (!layout) return { verdict: "AC" };
  const message = say.onlyBlanks`only whitespace differs: expected ${describeByte(answer.at(layout.answer))}, got ${describeByte(output.at(layout.output))}`;
  return { verdict: "PE", message, ...located(layout) };
}
