// The first stage of a search, which `judge` has run, as part of the search's result.
import type { CasesFile } from "../../problem/cases/cases-file.ts";
import { KeptInputs } from "../../problem/cases/kept.ts";
import { largeNames } from "../../problem/cases/large-cases.ts";
import { prefixed } from "../../base/core/fault.ts";
import { mayBeGenerated } from "../../problem/workspace/fixtures.ts";
import { chunksOf } from "../../base/files/byte-source.ts";
import { contentText, withContent, sizeOf } from "../../base/files/content.ts";
import { sha256 } from "../../base/files/hash.ts";
import { hasFailed, type Attempt } from "../judge/attempt.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { addTo, type Sort, type SearchResult } from "./record.ts";
import { say } from "../../base/core/language.ts";

const bytesOf = ({ testCase }: Attempt): number => sizeOf(testCase!.input);

/** Returns the hashes of the inputs that need not be tried again. */
export function recordOwnCases(
  problem: Problem,
  cases: CasesFile | undefined,
  result: SearchResult,
): string[] {
  const { judged, record } = result;
  if (judged.obstacle) return [];
  const [kept, large] = [new KeptInputs(problem, cases).names(), largeNames(cases)];
  const sortOf = ({ name }: Attempt): Sort =>
    kept.includes(name) ? "kept" : large.includes(name) ? "large" : "stored";
  const unjudged = judged.cases.find(({ verdict }) => verdict === "JE");
  if (unjudged)
    record.broken.push({
      account: prefixed(say.caseUnjudged`${unjudged.name} could not be judged. `, {
        message: "",
        ...unjudged,
      }),
      isVital: false,
    });

  const ruled = judged.cases.filter(({ verdict }) => verdict !== "JE");
  const hashes = new Set<string>();
  for (const attempt of [...ruled, ...judged.unanswered]) {
    const testCase = attempt.testCase!;
    const isAnswered = attempt.verdict === "AC" || testCase.answer !== undefined;
    if (!hasFailed(attempt)) result.passes.push({ testCase, attempt });
    // It is tried again, and counted, ahead of the small inputs: an oracle may have come since it was kept.
    if (!isAnswered && sortOf(attempt) === "kept") continue;
    const hash = withContent(testCase.input, (source) => sha256(chunksOf(source)));
    if (!hashes.has(hash)) addTo(record.tried[sortOf(attempt)], bytesOf(attempt), isAnswered);
    if (isAnswered) hashes.add(hash);
  }
  // A case that is surely legal says more than a generated one, however short.
  const isGenerated = (attempt: Attempt): number =>
    Number(sortOf(attempt) === "kept" || mayBeGenerated(attempt));
  const [shortest] = ruled
    .filter(hasFailed)
    .toSorted((a, b) => isGenerated(a) - isGenerated(b) || bytesOf(a) - bytesOf(b));
  if (shortest) {
    const { input, answer } = shortest.testCase!;
    result.failure = { result: shortest, input: contentText(input), answer: answer && contentText(answer) };
  }
  return [...hashes];
}
