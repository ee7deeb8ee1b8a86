// Which of an input's T tests a wrong line of output belongs to, where each test is answered by one line.
import { TokenReader } from "../inputs/token-reader.ts";
import type { Ruling } from "../../base/core/ruling.ts";
import { MB } from "../../base/core/units.ts";
import { contentText, sizeOf } from "../../base/files/content.ts";
import type { TestCase } from "../kinds/kind.ts";
import type { Problem } from "../workspace/problem.ts";
import { SMALL_INPUT_TIMEOUT_MS, loadCasesFile } from "./cases-file.ts";
import { Reading } from "../inputs/io/reading.ts";

export interface FailedTest {
  number: number;
  of: number;
  input: string;
}

const MOST_BYTES = 4 * MB;

async function describedTests(problem: Problem, text: string): Promise<string[]> {
  const cases = await loadCasesFile(problem);
  const input = cases?.exported.input;
  if (!input) return [];
  const starts = cases.guardNow(SMALL_INPUT_TIMEOUT_MS, () => new Reading(new TokenReader(text)).read(input));
  return starts.slice(1).map((end, index) => text.slice(starts[index], end).trim());
}

/** T, then equally many lines for each. With one line each, it could as well be a list to be sorted. */
function evenTests(text: string): string[] {
  const [count, ...lines] = text.trimEnd().split("\n");
  const height = lines.length / Number(count);
  if (!Number.isInteger(height) || height < 2) return [];
  return Array.from({ length: Number(count) }, (_, index) =>
    lines.slice(index * height, (index + 1) * height).join("\n"),
  );
}

export async function failedTestOf(
  problem: Problem,
  { input, answer }: TestCase,
  ruling: Ruling | undefined,
): Promise<FailedTest | undefined> {
  const excerpt = ruling?.excerpts?.answer;
  const number = excerpt?.lines.at(excerpt.at)?.number;
  if (!answer || number === undefined || sizeOf(input) + sizeOf(answer) > MOST_BYTES) return undefined;
  const text = contentText(input);
  // Whatever is wrong with cases.ts is reported elsewhere.
  const described = await describedTests(problem, text).catch(() => []);
  const tests = described.length > 0 ? described : evenTests(text);
  const of = contentText(answer).trimEnd().split("\n").length;
  return of > 1 && of === tests.length && number <= of ? { number, of, input: tests[number - 1] } : undefined;
}
