import { Fault } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import { languageOf } from "../../base/core/languages.ts";
import { contentText, withContent, type Content } from "../../base/files/content.ts";
import { compare, ruleFor } from "../../running/compare/compare.ts";
import { build } from "../../running/compile/build.ts";
import type { Part } from "../catalog/layer.ts";
import { buildPart, cureFor } from "../catalog/programs.ts";
import { lacksSamples } from "../workspace/fixtures.ts";
import type { Problem } from "../workspace/problem.ts";
import type { Check } from "./check.ts";
import { checkWith, buildReferee } from "./protocol.ts";
import { entryChecker, scriptChecker } from "./script-checker.ts";

export function hasChecker({ settings, parts }: Problem): boolean {
  return (settings.checker ?? parts.checker) !== undefined;
}

function comparing({ settings }: Problem): Check {
  const rule = ruleFor(settings);
  return async (files, { isJavaScript }) =>
    withContent(files.output, (output) =>
      withContent(files.answer, (answer) => compare(output, answer, rule, isJavaScript)),
    );
}

/**
 * BOJ forgives a line break in place of a space, and some references have one. A sample would show that, but
 * with none, nothing says which the statement asks for.
 */
function forgivingBreaks(problem: Problem): Check {
  const check = comparing(problem);
  const flat = (content: Content): Content => ({
    text: contentText(content)
      .replace(/( ?\r?\n)+$/, "")
      .replace(/ ?\r?\n/g, " "),
  });
  return async (files, options) => {
    const ruling = await check(files, options);
    if (ruling.verdict !== "PE") return ruling;
    const again = await check({ ...files, output: flat(files.output), answer: flat(files.answer) }, options);
    const caveat = say.breaksForgiven`The output has a space where the reference has a line break, or the reverse. No sample shows which is right, so check the statement.`;
    return again.verdict === "AC" ? { ...again, caveat } : ruling;
  };
}

/** testcase.ac trims what it gives a checker, so some of them refuse even a last newline. */
function trimmed(content: Content): Content {
  const lines = contentText(content).trimEnd().split("\n");
  return { text: lines.map((line) => line.trimEnd()).join("\n") };
}

/** The answer itself is right by any checker, so this one is compiled only when some output differs. */
function checkingByCatalog(problem: Problem, part: Part): Check {
  let checker: Promise<Check> | undefined;
  return async (files, options) => {
    const ruling = await comparing(problem)(files, options);
    if (ruling.verdict === "AC") return ruling;
    const advice = checker ? undefined : cureFor(part.source);
    if (advice)
      throw new Fault(
        say.needsChecker`Only the catalogue's checker can tell if this output is right. ${advice}`,
      );
    checker ??= buildPart(part, build, { role: "helper" }).then((program) =>
      checkWith({ role: "checker", protocol: "testlib", program }),
    );
    const { input, output, answer } = files;
    return (await checker)({ input, output: trimmed(output), answer: trimmed(answer) }, options);
  };
}

/** The problem's checker if it has one, else its judge's comparison rule. */
export async function chooseCheck(problem: Problem): Promise<Check> {
  if (problem.settings.checker) return checkWith(await buildReferee(problem, "checker"));
  const { checker } = problem.parts;
  if (!checker)
    return lacksSamples(problem) && !problem.settings.comparison
      ? forgivingBreaks(problem)
      : comparing(problem);
  if (checker.entry) return entryChecker(checker.entry);
  if (checker.isForeign) return checkingByCatalog(problem, checker);
  const { source } = checker;
  return languageOf(source) === "node"
    ? scriptChecker(problem, source)
    : checkWith(await buildReferee(problem, "checker", source));
}
