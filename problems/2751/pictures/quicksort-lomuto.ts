// The pivot, the elements known to be on either side of it, and every swap.
import { definePicture, type Caption, type Shape, type Step, type Tone } from "tsjudge";
import {
  BASELINE,
  DEMONSTRATION,
  OPENING,
  barShapes,
  barsOf,
  counted,
  frameShapes,
  rangesOf,
  sketch,
  type Bar,
  type Range,
} from "./_bars.ts";

interface State {
  array: Bar[];
  ranges: Range[];
  /** The bars that have reached their final place. */
  settled: Set<Bar>;
  /** During a partition: the pivot, and how far the scan has come. */
  scan?: { pivot: Bar; seenUpTo: number };
  swapped: number[];
  calls: number;
  deepest: number;
  comparisons: number;
  swaps: number;
}

function swapCaption({ array, swapped: [i, j], scan }: State): Caption {
  const [moved, pivot] = [array[i].value, scan!.pivot.value];
  if (array[i] === scan!.pivot)
    return {
      en: `Swap the pivot ${pivot} into index ${i}, its final place.`,
      ko: `피벗(${pivot})을 제자리인 ${i}번 칸으로 옮깁니다.`,
    };
  if (i === j)
    return {
      en: `${moved} ≤ ${pivot}, and it is already on the left: it swaps with itself.`,
      ko: `${moved} ≤ ${pivot}: 이미 왼쪽에 있으므로 자기 자신과 교환합니다.`,
    };
  return {
    en: `${moved} ≤ ${pivot}: swap it to the left, past ${array[j].value}.`,
    ko: `${moved} ≤ ${pivot}: ${i}번 칸의 값(${array[j].value})과 교환해 왼쪽으로 보냅니다.`,
  };
}

function caption(state: State, { kind, call }: Step): Caption | undefined {
  const { ranges, array, comparisons, swaps, deepest } = state;
  if (kind === "start") return OPENING;
  if (!call)
    return {
      en: `Sorted, with ${counted(comparisons, "comparison")} and ${counted(swaps, "swap")}. The calls went ${deepest} deep.`,
      ko: `비교 ${comparisons}번, 교환 ${swaps}번, 최대 호출 깊이 ${deepest}단계로 정렬을 마쳤습니다.`,
    };
  if (call.name === "swap") return swapCaption(state);
  const [left, right] = ranges.at(-1)!;
  if (left > right) return { en: "This side is empty.", ko: "이쪽은 비어 있습니다." };
  if (left === right)
    return { en: "One element is already in place.", ko: "원소가 하나면 이미 제자리입니다." };
  if (kind === "call") return { en: `Sort ${left}..${right}.`, ko: `${left}..${right} 구간을 정렬합니다.` };
  if (kind === "return")
    return { en: `${left}..${right} is sorted.`, ko: `${left}..${right} 구간이 정렬되었습니다.` };
  return {
    en: `The last element, ${array[right].value}, is the pivot.`,
    ko: `마지막 원소(${array[right].value})를 피벗으로 삼습니다.`,
  };
}

function toneOf({ ranges, settled, scan }: State, bar: Bar, index: number): Tone {
  const [left, right] = ranges.at(-1) ?? [0, Infinity];
  if (bar === scan?.pivot) return "focus";
  if (settled.has(bar)) return "done";
  if (index < left || index > right) return "faint";
  if (!scan || index > scan.seenUpTo) return "plain";
  return bar.value <= scan.pivot.value ? "first" : "second";
}

function draw(state: State, language: keyof Caption): Shape[] {
  const { array, ranges, scan, calls, deepest, comparisons, swaps } = state;
  const tallies: [Caption, number][] = [
    [{ en: "calls", ko: "호출" }, calls],
    [{ en: "depth", ko: "깊이" }, ranges.length],
    [{ en: "deepest", ko: "최대 깊이" }, deepest],
    [{ en: "comparisons", ko: "비교" }, comparisons],
    [{ en: "swaps", ko: "교환" }, swaps],
  ];
  const key: [Tone, string][] = scan
    ? [
        ["first", `≤ ${scan.pivot.value}`],
        ["focus", { en: "pivot", ko: "피벗" }[language]],
        ["second", `> ${scan.pivot.value}`],
      ]
    : [];
  const bars = [...array.entries()]
    .toSorted(([, a], [, b]) => a.id - b.id)
    .flatMap(([index, bar]) => barShapes(bar, index, array.length, toneOf(state, bar, index), BASELINE, 204));
  return [
    ...frameShapes(array.length, ranges, tallies, language),
    ...key.map(([tone, text], index): Shape => ({
      kind: "text",
      key: tone,
      x: 60 + 84 * index,
      y: 48,
      tone,
      text,
    })),
    ...bars,
  ];
}

export default definePicture<State>({
  input: DEMONSTRATION,
  helpers: ["partition", "swap"],
  start: (input) => ({
    array: barsOf(input),
    ranges: [],
    settled: new Set(),
    swapped: [],
    calls: 0,
    deepest: 0,
    comparisons: 0,
    swaps: 0,
  }),
  apply(state, { kind, call }) {
    const { array } = state;
    const [i, j] = call?.args.map(Number) ?? [];
    if (call?.name === "swap") {
      [array[i], array[j]] = [array[j], array[i]];
      state.swapped = [i, j];
      state.swaps++;
      // Each element that the scan has passed was compared with the pivot, which itself comes last.
      state.comparisons += j - state.scan!.seenUpTo - Number(array[i] === state.scan!.pivot);
      state.scan!.seenUpTo = j;
      if (array[i] === state.scan!.pivot) state.settled.add(array[i]);
      return;
    }
    state.ranges = rangesOf(call, "quicksort");
    state.scan = call?.name === "partition" ? { pivot: array[j], seenUpTo: i - 1 } : undefined;
    if (kind !== "call") return;
    state.calls++;
    state.deepest = Math.max(state.deepest, state.ranges.length);
    if (i === j) state.settled.add(array[i]);
  },
  caption,
  draw,
  sketch,
});
