// A trace in the terminal: the call tree, then the steps.
import type { Picture } from "../api/index.ts";
import { clipped } from "../core/text.ts";
import { counted } from "../core/units.ts";
import { Replay } from "../explain/replay.ts";
import { outcome, signature, type Trace } from "../explain/trace.ts";
import { paint, type Screen } from "./style.ts";

const MOST_TREE_ROWS = 200;
const MOST_SKETCHES = 128;
const MOST_PLAIN_STEPS = 60;
const DEEPEST_INDENT = 30;

export function treeText({ calls, steps }: Trace): string {
  const printed = new Map<number | undefined, string>();
  for (const step of steps)
    if (step.printed && step.kind !== "end")
      printed.set(step.call, (printed.get(step.call) ?? "") + step.printed);
  const lastChild = new Map(calls.map(({ parent }, index) => [parent, index]));
  const prefixes: string[] = [];

  const rows = calls.slice(0, MOST_TREE_ROWS).map((call, index) => {
    const above = call.parent === undefined ? undefined : prefixes[call.parent];
    const isLast = lastChild.get(call.parent) === index;
    prefixes[index] =
      above === undefined ? "" : call.depth >= DEEPEST_INDENT ? above : above + (isLast ? "   " : "│  ");
    const branch = above === undefined ? "" : above + (isLast ? "└─ " : "├─ ");
    const text = printed.get(index);
    const prints =
      text === undefined ? "" : paint("dim", `  prints ${JSON.stringify(clipped(text.trimEnd(), 40))}`);
    return paint("dim", branch) + signature(call) + paint("green", outcome(call)) + prints;
  });
  if (calls.length > rows.length)
    rows.push(`… and ${counted(calls.length - rows.length, "more call")}, on the page`);
  return rows.join("\n");
}

/** A picture with sketches chooses the steps worth listing. Otherwise every step is listed. */
export function stepsText(screen: Screen, trace: Trace, picture: Picture<unknown> | undefined): string {
  const replay = new Replay(trace, picture);
  const most = picture?.sketch ? MOST_SKETCHES : MOST_PLAIN_STEPS;
  const lines: string[] = [];
  let number = 0;
  for (const [index, step] of replay.steps.entries()) {
    replay.seek(index);
    const sketch = picture?.sketch ? picture.sketch(replay.state, step) : [];
    const isNumbered = step.kind !== "start" && step.kind !== "end";
    if (!sketch || (isNumbered && ++number > most)) continue;
    const caption = replay.caption()[screen.korean ? "ko" : "en"];
    lines.push(
      `${(isNumbered ? `${number}.` : "").padStart(4)} ${caption}`,
      ...sketch.map((line) => `     ${line}`.trimEnd()),
    );
  }
  if (number > most) lines.push(`… and ${counted(number - most, "more step")}, on the page`);
  return lines.join("\n");
}
