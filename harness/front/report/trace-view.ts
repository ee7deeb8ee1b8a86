// An explanation in the terminal: the call tree, the steps, and what there is to learn from them.
import type { Caption, Picture } from "../../base/api/index.ts";
import { clipped, firstLines } from "../../base/core/text.ts";
import { counted } from "../../base/core/units.ts";
import { PICTURE_TIMEOUT_MS, type Explanation } from "../../tools/explain/explain.ts";
import { CUT, NO_CALLS, badgeOf, repeatRemark, runawayRemark } from "../../tools/explain/remarks.ts";
import { Replay } from "../../tools/explain/replay.ts";
import { BRIEF, outcome, type Trace } from "../../tools/explain/trace.ts";
import { accountText } from "./account.ts";
import { block, labelled, paint, type Screen } from "./style.ts";

const MOST_TREE_ROWS = 200;
const MOST_SKETCHES = 128;
const MOST_PLAIN_STEPS = 60;
const MOST_OF_A_RUNAWAY = 12;
/** After this many levels the indentation starts again, behind a count of the levels that it leaves out. */
const LEVELS_ACROSS = 24;

function treeText(language: keyof Caption, trace: Trace): string {
  const { calls, steps, failure } = trace;
  const printed = new Map<number | undefined, string>();
  for (const step of steps)
    if (step.printed && step.kind !== "end")
      printed.set(step.call, (printed.get(step.call) ?? "") + step.printed);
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
    const text = printed.get(index);
    const badge = badgeOf(call)?.[language];
    return [
      paint("dim", branch) + label + paint(ending === "threw" ? "red" : "green", outcome(trace, call)),
      ...(badge === undefined ? [] : [paint("yellow", `[${badge}]`)]),
      ...(text === undefined
        ? []
        : [paint("dim", `prints ${JSON.stringify(clipped(text.trimEnd(), BRIEF))}`)]),
    ].join("  ");
  });
  if (calls.length > rows.length)
    rows.push(`… and ${counted(calls.length - rows.length, "more call")}, on the page`);
  return rows.join("\n");
}

/** A picture with sketches chooses the steps worth listing. Otherwise every step is listed. */
function stepsText(language: keyof Caption, trace: Trace, picture: Picture<unknown> | undefined): string {
  const replay = new Replay(trace, picture);
  const most = trace.failure?.runaway
    ? MOST_OF_A_RUNAWAY
    : picture?.sketch
      ? MOST_SKETCHES
      : MOST_PLAIN_STEPS;
  const lines: string[] = [];
  let number = 0;
  for (const [index, step] of replay.steps.entries()) {
    replay.seek(index);
    if (step.kind === "end" && number > most)
      lines.push(`… and ${counted(number - most, "more step")}, on the page`);
    const sketch = picture?.sketch ? picture.sketch(replay.state, step) : [];
    const isNumbered = step.kind !== "start" && step.kind !== "end";
    if (!sketch || (isNumbered && ++number > most)) continue;
    lines.push(
      `${(isNumbered ? `${number}.` : "").padStart(4)} ${replay.caption()[language]}`,
      ...sketch.map((line) => `     ${line}`.trimEnd()),
    );
  }
  return lines.join("\n");
}

function remarkLines(
  language: keyof Caption,
  { trace, failure, declined, hidesLibrary }: Explanation,
): string[] {
  const runaway = trace.failure?.runaway;
  const repeat = repeatRemark(trace);
  const message = runaway ? runawayRemark(runaway)[language] : failure?.message;
  return [
    declined !== undefined && labelled("note", `No picture for this input: ${declined}`),
    hidesLibrary &&
      trace.calls.length === 0 &&
      labelled("hint", "Add --library to trace into the library too."),
    trace.cut && !runaway && labelled("note", CUT[language]),
    repeat && labelled("hint", repeat.remark[language]),
    failure && labelled("error", `${failure.verdict}: ${accountText({ ...failure, message })}`),
  ].filter((line) => typeof line === "string");
}

export async function explanationText({ korean }: Screen, explanation: Explanation): Promise<string> {
  const { trace, picture } = explanation;
  const language = korean ? "ko" : "en";
  const steps = (): string => stepsText(language, trace, picture?.exported);
  return [
    paint("bold", trace.title),
    block("input", firstLines(trace.input, 10)),
    treeText(language, trace) || NO_CALLS[language],
    "",
    paint("bold", "Steps"),
    picture ? await picture.guard(PICTURE_TIMEOUT_MS, steps) : steps(),
    "",
    ...remarkLines(language, explanation),
  ].join("\n");
}
