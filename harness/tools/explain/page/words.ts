// The page's own words, and the language that it is in.
import type { Caption } from "../../../base/api/index.ts";
import { recall, remember } from "./memory.ts";

export const WORDS = {
  picture: { en: "Picture", ko: "그림" },
  tree: { en: "Call tree", ko: "호출 트리" },
  call: { en: "This call", ko: "현재 호출" },
  stack: { en: "Call stack", ko: "호출 스택" },
  source: { en: "Source", ko: "소스 코드" },
  input: { en: "Input", ko: "입력" },
  output: { en: "Output so far", ko: "지금까지의 출력" },
  controls: { en: "Playback", ko: "재생 조작" },
  first: { en: "First step (Home)", ko: "처음으로 (Home)" },
  back: { en: "Step back (←)", ko: "이전 단계 (←)" },
  play: { en: "Play", ko: "재생" },
  pause: { en: "Pause", ko: "멈춤" },
  forward: { en: "Step forward (→)", ko: "다음 단계 (→)" },
  last: { en: "Last step (End)", ko: "끝으로 (End)" },
  step: { en: "Step", ko: "단계" },
  speed: { en: "Speed", ko: "속도" },
  otherLanguage: { en: "한국어", ko: "English" },
  search: { en: "Find a call", ko: "호출 찾기" },
  previousMatch: { en: "Previous match (Shift+Enter)", ko: "이전 결과 (Shift+Enter)" },
  nextMatch: { en: "Next match (Enter)", ko: "다음 결과 (Enter)" },
  foldAll: { en: "Fold all", ko: "모두 접기" },
  unfoldAll: { en: "Unfold all", ko: "모두 펴기" },
  parent: { en: "Parent", ko: "부모" },
  previousSibling: { en: "↑ Sibling", ko: "이전 형제" },
  nextSibling: { en: "↓ Sibling", ko: "다음 형제" },
  toReturn: { en: "Its return", ko: "반환 시점" },
  returns: { en: "returns", ko: "반환값" },
  nothing: { en: "nothing", ko: "없음" },
  threw: { en: "It throws an error.", ko: "예외를 던집니다." },
  unfinished: {
    en: "It had not returned when the trace ended.",
    ko: "기록이 끝날 때까지 반환하지 않았습니다.",
  },
  reused: { en: "It reuses an earlier result.", ko: "앞서 구한 값을 재사용합니다." },
  tooLarge: { en: "(too large to keep whole)", ko: "(너무 커서 일부만 기록)" },
  noCall: {
    en: "No call is running. Pick one in the tree.",
    ko: "실행 중인 호출이 없습니다. 트리에서 골라 보세요.",
  },
  changed: { en: "just changed", ko: "방금 바뀐 칸" },
  cursor: { en: "this call's cell", ko: "현재 호출의 칸" },
  showRepeats: { en: "Show them", ko: "트리에서 보기" },
  keys: {
    en: "Space plays · ← → step · ↑ ↓ calls · Shift+↑ ↓ siblings · Shift+← parent · Shift+→ return · F folds · / finds · Esc leaves a panel",
    ko: "Space 재생 · ← → 단계 · ↑ ↓ 호출 · Shift+↑ ↓ 형제 · Shift+← 부모 · Shift+→ 반환 · F 접기 · / 찾기 · Esc 패널에서 나가기",
  },
} satisfies Record<string, Caption>;

const startsInKorean = document.documentElement.lang === "ko" || navigator.language.startsWith("ko");
export let language: keyof Caption =
  (recall("language") ?? (startsInKorean ? "ko" : "en")) === "ko" ? "ko" : "en";
const translations: (() => void)[] = [];

/** Keeps the node's text, or else these attributes of it, in the page's language. */
export function worded<Made extends Element>(node: Made, words: Caption, ...attributes: string[]): Made {
  const translate = (): void => {
    if (attributes.length === 0) node.textContent = words[language];
    for (const name of attributes) node.setAttribute(name, words[language]);
  };
  translations.push(translate);
  translate();
  return node;
}

export function switchLanguage(): void {
  language = language === "en" ? "ko" : "en";
  document.documentElement.lang = language;
  remember("language", language);
  for (const translate of translations) translate();
}
