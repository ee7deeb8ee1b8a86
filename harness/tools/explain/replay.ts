// Steps through a trace with its picture. The terminal and the page both use this.
import type { Caption, Picture, Step, TracedCall } from "../../base/api/index.ts";
import { clipped } from "../../base/core/text.ts";
import { BRIEF, outcome, type CallRecord, type Trace, type Value } from "./trace.ts";

function endCaption({ failure, cut }: Trace): Caption {
  if (failure?.runaway)
    return {
      en: "The calls only go deeper from here, so the program was stopped.",
      ko: "호출이 끝없이 깊어지기만 해서 프로그램을 멈췄습니다.",
    };
  if (failure) return { en: "The program failed.", ko: "프로그램이 오류로 끝났습니다." };
  if (cut) return { en: "The trace was cut here.", ko: "기록은 여기까지입니다." };
  return { en: "The program ends.", ko: "프로그램이 끝납니다." };
}

function printCaption(printed: string): Caption {
  const text = clipped(printed.trim(), BRIEF).replace(/\s*\n/g, " ↵ ");
  if (text !== "") return { en: `Print “${text}”`, ko: `“${text}” 출력` };
  return printed.includes("\n")
    ? { en: "Print a line break", ko: "줄바꿈 출력" }
    : { en: "Print blank space", ko: "공백 출력" };
}

function returnCaption(trace: Trace, call: CallRecord): Caption {
  const { label, ending, reused } = call;
  if (ending === "threw") return { en: `${label} throws`, ko: `${label}에서 예외 발생` };
  const result = outcome(trace, call);
  return {
    en: `${label} returns${result.replace(" →", "")}${reused ? ", reusing an earlier result" : ""}`,
    ko: `${label}${result} 반환${reused ? " (앞서 구한 값 재사용)" : ""}`,
  };
}

function plainCaption(trace: Trace, position: number): Caption {
  const { kind, call: index, printed = "" } = trace.steps[position];
  if (kind === "start") return { en: "The program starts.", ko: "프로그램을 시작합니다." };
  if (kind === "end") return endCaption(trace);
  if (kind === "print") return printCaption(printed);
  const call = trace.calls[index!];
  if (kind === "return") return returnCaption(trace, call);
  const result = kind === "helper" ? outcome(trace, call) : "";
  const isAgain = call.repeat !== undefined && call.repeat.nth > 1;
  return {
    en: `Call ${call.label}${isAgain ? " again" : ""}${result}`,
    ko: `${call.label} ${isAgain ? "다시 " : ""}호출${result}`,
  };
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
    for (const { name, args, result, parent } of trace.calls) {
      calls.push({
        name,
        args: args.map(valueOf),
        result: result === undefined ? undefined : valueOf(result),
        parent: calls[parent ?? -1],
      });
    }
    this.steps = trace.steps.map(({ kind, call, printed = "" }) => ({
      kind,
      call: calls[call ?? -1],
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

  caption(): Caption {
    const step = this.steps[this.position];
    const isUnfinishedEnd = step.kind === "end" && (this.trace.cut || this.trace.failure !== undefined);
    return (
      (isUnfinishedEnd ? undefined : this.picture?.caption(this.state, step)) ??
      plainCaption(this.trace, this.position)
    );
  }
}
