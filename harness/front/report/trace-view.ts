// An explanation in the terminal: the call tree, the steps, and what there is to learn from them.
import type { Picture } from "../../base/api/index.ts";
import { firstLines } from "../../base/core/text.ts";
import { PICTURE_TIMEOUT_MS, type Explanation } from "../../tools/explain/explain.ts";
import { badgeOf, failureRemark, notesOn, repeatRemark } from "../../tools/explain/remarks.ts";
import { Replay } from "../../tools/explain/replay.ts";
import { outcome, type Trace } from "../../tools/explain/trace.ts";
import { WORDS, type Language, type Words } from "../../tools/explain/words.ts";
import { accountText } from "./account.ts";
import { block, labelled, paint } from "./style.ts";
import { isKorean } from "../../base/core/language.ts";

const MOST_TREE_ROWS = 200;
const MOST_SKETCHES = 128;
const MOST_PLAIN_STEPS = 60;
const MOST_OF_A_RUNAWAY = 12;
/** After this many levels the indentation starts again, behind a count of the levels that it leaves out. */
const LEVELS_ACROSS = 24;

function treeText(words: Words, trace: Trace): string {
  const { calls, failure } = trace;
  const lastChild = new Map(calls.map(({ parent }, index) => [parent, index]));
  const prefixes: string[] = [];

  const rows = calls.slice(0, failure?.runaway ? MOST_OF_A_RUNAWAY : MOST_TREE_ROWS).map((call, index) => {
    const { parent, depth, label, ending } = call;
    const isLast = lastChild.get(parent) === index;
    const [branch, below] =
      parent === undefined
        ? ["", ""]
        : (isLast ? ["└─ ", "   "] : ["├─ ", "│  "]).map((part) => prefixes[parent] + part);
    prefixes[index] = depth > 0 && depth % LEVELS_ACROSS === 0 ? `(+${depth} levels) ` : below;
    const badge = badgeOf(words, call);
    const result = paint(ending === "threw" ? "red" : "green", outcome(trace, call));
    return paint("dim", branch) + label + result + (badge ? `  ${paint("yellow", `[${badge}]`)}` : "");
  });
  if (calls.length > rows.length) rows.push(words.moreCalls(calls.length - rows.length));
  return rows.join("\n");
}

/** A picture with sketches chooses the steps worth listing. Otherwise every step is listed. */
function stepsText(language: Language, trace: Trace, picture: Picture<unknown> | undefined): string {
  const replay = new Replay(trace, picture);
  const usually = picture?.sketch ? MOST_SKETCHES : MOST_PLAIN_STEPS;
  const most = trace.failure?.runaway ? MOST_OF_A_RUNAWAY : usually;
  const lines: string[] = [];
  let number = 0;
  for (const [index, step] of replay.steps.entries()) {
    replay.seek(index);
    if (step.kind === "end" && number > most) lines.push(WORDS[language].moreSteps(number - most));
    const sketch = picture?.sketch ? picture.sketch(replay.state, step) : [];
    const isNumbered = step.kind !== "start" && step.kind !== "end";
    if (!sketch || (isNumbered && ++number > most)) continue;
    lines.push(
      `${(isNumbered ? `${number}.` : "").padStart(4)} ${replay.caption(language)}`,
      ...sketch.map((line) => `     ${line}`.trimEnd()),
    );
  }
  return lines.join("\n");
}

function remarkLines(words: Words, { trace, failure, declined, hidesLibrary }: Explanation): string[] {
  const repeat = repeatRemark(words, trace);
  const message = failure && failureRemark(words, trace);
  return [
    declined !== undefined && labelled("note", words.noPicture(declined)),
    hidesLibrary && trace.calls.length === 0 && labelled("hint", words.addLibrary),
    ...notesOn(words, trace).map((note) => labelled("note", note)),
    repeat && labelled("hint", repeat),
    failure && labelled("error", `${failure.verdict}: ${accountText({ ...failure, message })}`),
  ].filter((line) => typeof line === "string");
}

export async function explanationText(explanation: Explanation): Promise<string> {
  const { trace, picture } = explanation;
  const language = isKorean() ? "ko" : "en";
  const words = WORDS[language];
  const steps = (): string => stepsText(language, trace, picture?.exported);
  return [
    paint("bold", trace.title),
    block("input", firstLines(trace.input, 10)),
    treeText(words, trace) || words.noCalls,
    "",
    paint("bold", words.steps),
    picture ? await picture.guard(PICTURE_TIMEOUT_MS, steps) : steps(),
    "",
    ...remarkLines(words, explanation),
  ].join("\n");
}
