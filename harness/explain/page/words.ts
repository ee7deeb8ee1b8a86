import type { Caption } from "../../api/index.ts";
import { MOST_CALLS } from "../trace.ts";

export type Language = keyof Caption;

export const WORDS = {
  tree: { en: "Call tree", ko: "호출 트리" },
  stack: { en: "Call stack", ko: "호출 스택" },
  source: { en: "Source", ko: "소스 코드" },
  input: { en: "Input", ko: "입력" },
  output: { en: "Output so far", ko: "지금까지의 출력" },
  first: { en: "First step (Home)", ko: "처음으로 (Home)" },
  back: { en: "Step back (←)", ko: "이전 단계 (←)" },
  play: { en: "Play", ko: "재생" },
  pause: { en: "Pause", ko: "멈춤" },
  forward: { en: "Step forward (→)", ko: "다음 단계 (→)" },
  last: { en: "Last step (End)", ko: "끝으로 (End)" },
  step: { en: "Step", ko: "단계" },
  speed: { en: "Speed", ko: "속도" },
  otherLanguage: { en: "한국어", ko: "English" },
  keys: {
    en: "Space plays, ← → step, ↑ ↓ jump between calls. Click a call to go to it.",
    ko: "Space 재생, ← → 단계 이동, ↑ ↓ 호출 이동. 호출을 누르면 그곳으로 갑니다.",
  },
  noCalls: { en: "No function recursed on this input.", ko: "이 입력에서는 재귀 호출이 없습니다." },
  cut: {
    en: `The trace was cut: it holds at most ${MOST_CALLS.toLocaleString("en")} calls. Try a smaller input.`,
    ko: `호출은 ${MOST_CALLS.toLocaleString("en")}번까지만 기록합니다. 더 작은 입력을 써 보세요.`,
  },
} satisfies Record<string, Caption>;
