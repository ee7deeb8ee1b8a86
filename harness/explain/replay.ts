// Steps through a trace with its picture. The terminal and the page both use this.
import type { Caption, Picture, Step, TracedCall } from "../api/index.ts";
import { outcome, signature, textOfSnapshot, type Snapshot, type Trace, type Value } from "./trace.ts";

function valueOf(snapshot: Snapshot): Value {
  return Array.isArray(snapshot) ? snapshot[0] : snapshot;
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
    return (isUnfinishedEnd ? undefined : this.picture?.caption(this.state, step)) ?? this.plainCaption();
  }

  private plainCaption(): Caption {
    const { kind, call: index, printed = "" } = this.trace.steps[this.position];
    const call = this.trace.calls[index ?? -1];
    if (kind === "start") return { en: "The program starts.", ko: "프로그램을 시작합니다." };
    if (kind === "end") {
      if (this.trace.failure !== undefined)
        return { en: "The program failed.", ko: "프로그램이 오류로 끝났습니다." };
      return this.trace.cut
        ? { en: "The trace was cut here.", ko: "기록은 여기까지입니다." }
        : { en: "The program ends.", ko: "프로그램이 끝납니다." };
    }
    if (kind === "print") {
      const text = JSON.stringify(printed.slice(0, 40)) + (printed.length > 40 ? "…" : "");
      return { en: `Print ${text}`, ko: `${text} 출력` };
    }
    const name = signature(call);
    if (kind !== "return")
      return {
        en: `Call ${name}${kind === "helper" ? outcome(call) : ""}`,
        ko: `${name} 호출${kind === "helper" ? outcome(call) : ""}`,
      };
    if (call.ending === "threw") return { en: `${name} throws`, ko: `${name}에서 예외 발생` };
    const result = call.result === undefined ? "" : ` ${textOfSnapshot(call.result)}`;
    return { en: `${name} returns${result}`, ko: `${name}${result && ` →${result}`} 반환` };
  }
}
