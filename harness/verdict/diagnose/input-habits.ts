// Ways of reading the input that work here and may not on the judge. Each is tried out on a small case: the
// same input arrives differently, and a finding needs the output to change.
import type { Finding } from "../../base/core/account.ts";
import { contentText, sizeOf } from "../../base/files/content.ts";
import type { TestCase } from "../../problem/kinds/kind.ts";
import type { Seen } from "./findings.ts";
import { runWatched, withPreload, type Watched } from "./watched-run.ts";

export const CHUNK_BYTES = 1 << 16;
const SMALL_BYTES = 4096;
const COMPARED_BYTES = 1 << 20;
const RUN_MS = 400;

interface Outcome {
  /** Absent if the run was stopped, which proves nothing. */
  words?: string;
  seen: Seen[];
}

function outcomeOf(checked: Watched, testCase: TestCase): Promise<Outcome> {
  return runWatched(checked, testCase, RUN_MS, (run) => {
    const words = contentText(run.output, COMPARED_BYTES).trim().split(/\s+/).join(" ");
    const { killed, exitCode } = run.record;
    return { words: killed ? undefined : `${exitCode} ${words}`, seen: checked.seenIn(run) };
  });
}

function differ(a: Outcome, b: Outcome): boolean {
  return a.words !== undefined && b.words !== undefined && a.words !== b.words;
}

export async function chunkFindings(checked: Watched, testCase: TestCase, seen: Seen[]): Promise<Finding[]> {
  const listener = seen.find(({ sight }) => sight === "data listener");
  if (!listener) return [];
  const [whole, halved] = await Promise.all(
    [checked, withPreload(checked, "halves.cjs")].map((each) => outcomeOf(each, testCase)),
  );
  const message =
    'One "data" event is not the whole input: a long input comes in pieces of 64 KB, and the output changed when this one came in two. Use readFileSync(0, "utf8"), or gather the pieces and start on "end".';
  return differ(whole, halved) ? [{ kind: "data-chunk", place: listener.at.place, message }] : [];
}

/**
 * Only the end of the input is made ragged. A space after every line changes the output of one accepted
 * program in twelve, and a warning that common would not be read.
 */
async function raggedFindings(checked: Watched, testCase: TestCase): Promise<Finding[]> {
  const text = contentText(testCase.input).replace(/\n$/, " \n");
  const [tidy, ragged] = await Promise.all(
    [testCase, { ...testCase, input: { text } }].map((each) => outcomeOf(checked, each)),
  );
  const isStray = ({ sight }: Seen): boolean => sight === "stray space";
  const split = ragged.seen.find(isStray);
  if (!split || tidy.seen.some(isStray) || !differ(tidy, ragged)) return [];
  const message =
    "Probably fine, but some judges' inputs have an extra space or CRLF at the end of a line, and a space after the last one changed the output. trim().split(/\\s+/) takes either.";
  return [{ kind: "ragged-input", place: split.at.place, message, isMild: true }];
}

export async function inputFindings(
  checked: Watched,
  testCases: TestCase[],
  seen: Seen[],
): Promise<Finding[]> {
  const small = testCases.filter((each) => sizeOf(each.input) <= SMALL_BYTES);
  const testCase = small.toSorted((a, b) => sizeOf(a.input) - sizeOf(b.input)).at(-1);
  if (!checked.kind.isBatch || !testCase) return [];
  const splits = seen.some(({ sight }) => sight === "split at spaces");
  const found = [
    ...(await chunkFindings(checked, testCase, seen)),
    ...(splits ? await raggedFindings(checked, testCase) : []),
  ];
  // A long input with a right answer shows that the pieces did no harm.
  const isMild = testCases.every(({ input, answer }) => answer || sizeOf(input) <= CHUNK_BYTES);
  return found.map((finding) => ({ isMild, ...finding, case: testCase.name }));
}
