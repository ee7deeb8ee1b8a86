import type { Verdict } from "../../base/core/verdict.ts";
import { LONGEST_SIDE, MOST_CALLS, MOST_HELPER_CALLS, withCommas as n } from "./trace.ts";
import type { Words } from "./words.ts";

/** A run-time error keeps the program's own message. */
const CAUSES: Partial<Record<Verdict, string>> = {
  TLE: "시간 초과. 프로그램이 제한 시간 안에 끝나지 않았습니다.",
  MLE: "메모리 초과. 프로그램이 메모리를 너무 많이 씁니다.",
  OLE: "출력 초과. 프로그램의 출력이 너무 많습니다.",
};

export const KOREAN: Words = {
  starts: "프로그램을 시작합니다.",
  ends: "프로그램이 끝납니다.",
  fails: "프로그램이 오류로 끝났습니다.",
  isStopped: "호출이 끝없이 깊어지기만 해서 프로그램을 멈췄습니다.",
  isCutHere: "기록은 여기까지입니다.",
  calls: (call, result) => `${call} 호출${result}`,
  callsAgain: (call) => `${call} 다시 호출`,
  returnsFrom: (call, result) => `${call}${result && ` → ${result}`} 반환`,
  reuses: (call, result) => `${call} → ${result} 반환 (앞서 구한 값 재사용)`,
  throws: (call) => `${call}에서 예외 발생`,
  prints: (text) => `“${text}” 출력`,
  printsBlank: "공백이나 줄바꿈 출력",

  noCalls: "이 입력에서는 재귀 호출이 없습니다.",
  cut: `호출은 ${n(MOST_CALLS)}번(보조 함수는 ${n(MOST_HELPER_CALLS)}번)까지만 기록합니다. --input으로 더 작은 입력을 지정해 보세요.`,
  cause: (verdict, message) => CAUSES[verdict] ?? message,
  neverStops: (name, depth) =>
    `${name} 함수가 끝나지 않습니다. 기저 조건(종료 조건)이 없거나 거기에 닿지 못해, 호출이 ${n(depth)}단계 이상 깊어졌습니다.`,
  goesRound: (call) =>
    `${call} 호출이 끝나기 전에 같은 호출이 또 일어납니다. 호출할 때마다 기저 조건에 가까워지거나, 방문한 곳을 표시해야 합니다.`,
  needsBaseCase:
    "바로 답할 수 있는 인자에서는 재귀 호출 전에 반환하세요. 원래 이만큼 깊은 재귀라면 더 작은 입력을 써 보세요.",
  computed: (call, times, isCut) => `${call}의 값을 ${n(times)}번${isCut ? " 이상" : ""} 계산했습니다.`,
  memoise: (wasted, all) =>
    `호출 ${n(all)}번 중 ${n(wasted)}번이 앞선 호출의 반복입니다. 결과를 기억해 두면(메모이제이션) 다시 계산하지 않아도 됩니다.`,
  reusedBadge: "재사용",
  repeatBadge: (nth, times) => `${n(times)}번 중 ${n(nth)}번째`,
  noGrid:
    "grid[y][x] 꼴에 값을 넣거나 매개변수 두 개를 y와 x로 써서 읽은 호출이 없어, 격자를 그리지 않았습니다.",
  largeGrid: (name) =>
    `${name} 배열은 ${LONGEST_SIDE} × ${LONGEST_SIDE}보다 크거나 너무 많이 바뀌어 그리지 않았습니다.`,

  steps: "단계",
  moreCalls: (count) => `… 나머지 호출 ${n(count)}개는 페이지에 있습니다`,
  moreSteps: (count) => `… 나머지 ${n(count)}단계는 페이지에 있습니다`,
  noPicture: (reason) => `이 입력은 그림으로 그릴 수 없습니다: ${reason}`,
  addLibrary: "라이브러리 안의 호출까지 보려면 --library를 붙이세요.",
  nothingPiped: "1초 동안 표준 입력으로 들어온 것이 없어, 문제에 있는 입력을 씁니다.",
  alsoHere: (names, command) => `다른 풀이: ${names} (${command})`,
  open: (page) => `${page} 파일을 브라우저에서 열면 재생할 수 있습니다.`,

  picture: "그림",
  tree: "호출 트리",
  call: "현재 호출",
  stack: "호출 스택",
  source: "소스 코드",
  input: "입력",
  output: "지금까지의 출력",
  controls: "재생 조작",
  first: "처음으로 (Home)",
  back: "이전 단계 (←)",
  play: "재생",
  pause: "멈춤",
  forward: "다음 단계 (→)",
  last: "끝으로 (End)",
  step: "단계",
  speed: "속도",
  otherLanguage: "English",
  returns: "반환값",
  nothing: "없음",
  tooLarge: "(너무 커서 일부만 기록)",
  noCall: "실행 중인 호출이 없습니다. 트리에서 골라 보세요.",
  changed: "방금 바뀐 칸",
  cursor: "현재 호출의 칸",
  keys: "Space 재생 · ← → 단계 · ↑ ↓ 호출 · Esc 패널에서 나가기",
};
