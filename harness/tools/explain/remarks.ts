// What there is to say about a whole trace, in both languages. The terminal and the page both use this.
import type { Caption } from "../../base/api/index.ts";
import {
  MOST_CALLS,
  MOST_HELPER_CALLS,
  hasChildren,
  type CallRecord,
  type Runaway,
  type Trace,
} from "./trace.ts";

export const withCommas = (count: number): string => count.toLocaleString("en");

export const NO_CALLS: Caption = {
  en: "No function recursed on this input.",
  ko: "이 입력에서는 재귀 호출이 없습니다.",
};

export const CUT: Caption = {
  en: `The trace was cut at its limit of ${withCommas(MOST_CALLS)} calls (or ${withCommas(MOST_HELPER_CALLS)} helper calls). Name a smaller input with --input.`,
  ko: `호출은 ${withCommas(MOST_CALLS)}번(보조 함수는 ${withCommas(MOST_HELPER_CALLS)}번)까지만 기록합니다. --input으로 더 작은 입력을 지정해 보세요.`,
};

/** Three lines: what happened, the arguments running away, and what to do. */
export function runawayRemark({ name, depth, first, last }: Runaway): Caption {
  const chain = [...first, "…", last].join(" → ");
  const again = first.find((label, index) => first.indexOf(label) < index);
  const cure: Caption = again
    ? {
        en: `${again} is called again before it has returned. Each call must get nearer to the base case, or mark what it has visited.`,
        ko: `${again} 호출이 끝나기 전에 같은 호출이 또 일어납니다. 호출할 때마다 기저 조건에 가까워지거나, 방문한 곳을 표시해야 합니다.`,
      }
    : {
        en: "Return before the recursive call once the arguments are small enough to answer outright. If it is meant to go this deep, use a smaller input.",
        ko: "바로 답할 수 있는 인자에서는 재귀 호출 전에 반환하세요. 원래 이만큼 깊은 재귀라면 더 작은 입력을 써 보세요.",
      };
  return {
    en: `${name} never stops: a base case is missing, or is never reached. It went at least ${withCommas(depth)} calls deep.\n${chain}\n${cure.en}`,
    ko: `${name} 함수가 끝나지 않습니다. 기저 조건(종료 조건)이 없거나 거기에 닿지 못해, 호출이 ${withCommas(depth)}단계 이상 깊어졌습니다.\n${chain}\n${cure.ko}`,
  };
}

/** What marks a call in the tree: which of its repeats it is, or that it reused a result. */
export function badgeOf({ repeat, reused }: CallRecord): Caption | undefined {
  if (reused) return { en: "reused", ko: "재사용" };
  if (!repeat) return undefined;
  const [nth, times] = [repeat.nth, repeat.times].map(withCommas);
  return { en: `${nth} of ${times}`, ko: `${times}번 중 ${nth}번째` };
}

/** For a call that has `repeat`. A cut trace has not seen them all. */
export function timesComputed({ cut }: Trace, { label, repeat }: CallRecord): Caption {
  const times = withCommas(repeat!.times);
  return {
    en: `${label} was computed ${cut ? "at least " : ""}${times} times.`,
    ko: `${label}의 값을 ${times}번${cut ? " 이상" : ""} 계산했습니다.`,
  };
}

/** Names the call that was repeated most. Base cases are left out, since a memo saves nothing on them. */
export function repeatRemark(trace: Trace): { call: CallRecord; remark: Caption } | undefined {
  const { calls } = trace;
  const repeated = calls.filter(({ repeat }, index) => repeat?.nth === 1 && hasChildren(calls, index));
  if (repeated.length === 0) return undefined;
  const call = repeated.reduce((a, b) => (b.repeat!.times > a.repeat!.times ? b : a));
  const { en, ko } = timesComputed(trace, call);
  const [wasted, all] = [calls.filter(({ repeat }) => repeat && repeat.nth > 1).length, calls.length].map(
    withCommas,
  );
  const remark = {
    en: `${en} ${wasted} of the ${all} calls repeat an earlier one: remembering results (memoisation) would save that work.`,
    ko: `${ko} 호출 ${all}번 중 ${wasted}번이 앞선 호출의 반복입니다. 결과를 기억해 두면(메모이제이션) 다시 계산하지 않아도 됩니다.`,
  };
  return { call, remark };
}
