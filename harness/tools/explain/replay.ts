// Steps through a trace with its picture. The terminal and the page both use this.
import type { Picture, Step, TracedCall } from "../../base/api/index.ts";
import { clipped } from "../../base/core/text.ts";
import { BRIEF, outcome, type Trace, type Value } from "./trace.ts";
import { WORDS, type Language, type Words } from "./words.ts";

function plainCaption(words: Words, trace: Trace, position: number): string {
  const { failure, cut, calls, steps } = trace;
  const { kind, call, printed = "" } = steps[position];
  if (kind === "start") return words.starts;
  if (kind === "end")
    return words[failure?.runaway ? "isStopped" : failure ? "fails" : cut ? "isCutHere" : "ends"];
  const text = clipped(printed.trim(), BRIEF).replace(/\s*\n/g, " ↵ ");
  if (kind === "print") return text === "" ? words.printsBlank : words.prints(text);
  const { label, ending, reused, repeat } = calls[call!];
  const result = outcome(trace, calls[call!]);
  if (kind === "helper") return words.calls(label, result);
  if (kind === "call") return repeat && repeat.nth > 1 ? words.callsAgain(label) : words.calls(label, "");
  if (ending === "threw") return words.throws(label);
  return words[reused ? "reuses" : "returnsFrom"](label, result.replace(" → ", ""));
}

export class Replay {
  readonly steps: Step[];
  state: unknown;
  private readonly trace: Trace;
  private readonly picture?: Picture<unknown>;
  private position = Infinity;

  constructor(trace: Trace, picture?: Picture<unknown>) {
    this.trace = trace;
    this.picture = picture;
    const valueOf = (index: number): Value => trace.snapshots[index].value ?? trace.snapshots[index].text;
    const calls: TracedCall[] = [];
    for (const { name, args, result, parent = -1 } of trace.calls) {
      const returned = result === undefined ? undefined : valueOf(result);
      calls.push({ name, args: args.map(valueOf), result: returned, parent: calls[parent] });
    }
    this.steps = trace.steps.map(({ kind, call = -1, printed = "" }) => ({
      kind,
      call: calls[call],
      printed,
    }));
  }

  /** Going back starts over, which costs less than keeping a state for every step. */
  seek(index: number): void {
    if (index < this.position) {
      this.state = this.picture?.start(this.trace.input);
      this.position = -1;
    }
    while (this.position < index) {
      this.position++;
      this.picture?.apply(this.state, this.steps[this.position]);
    }
  }

  caption(language: Language): string {
    const step = this.steps[this.position];
    const isUnfinishedEnd = step.kind === "end" && (this.trace.cut || this.trace.failure !== undefined);
    const own = isUnfinishedEnd ? undefined : this.picture?.caption(this.state, step);
    return own?.[language] ?? plainCaption(WORDS[language], this.trace, this.position);
  }
}
