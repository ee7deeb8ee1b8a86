import type { Verdict } from "../verdict.ts";

/** So many of a thing, with # for the number. */
export const COUNTED = {
  "BOJ problem": "백준 문제 #개",
  answer: "답 #개",
  argument: "인자 #개",
  "built-in problem": "내장 문제 #개",
  case: "케이스 #개",
  cell: "#칸",
  character: "#자",
  check: "검사 #개",
  "different answer": "서로 다른 답 #개",
  example: "자체 예시 #개",
  "extreme input": "극단 입력 #개",
  "kept input": "보관한 입력 #개",
  "large input": "큰 입력 #개",
  "stored input": "저장된 입력 #개",
  "varied input": "다양한 입력 #개",
  file: "파일 #개",
  "generated case": "생성한 케이스 #개",
  "generated input": "생성한 입력 #개",
  generator: "생성기 #개",
  input: "입력 #개",
  item: "원소 #개",
  "large case": "큰 케이스 #개",
  "legal input": "올바른 입력 #개",
  link: "링크 #개",
  "more call": "호출 #번 더",
  "more step": "#단계 더",
  "new sample": "새 예제 #개",
  other: "그 밖의 입력 #개",
  problem: "문제 #개",
  range: "범위 #개",
  run: "실행 #번",
  sample: "예제 #개",
  shape: "형식 #개",
  "small input": "작은 입력 #개",
  solution: "풀이 #개",
  "stored case": "저장된 케이스 #개",
  test: "테스트 #개",
  value: "값 #개",
};

/** As BOJ has them. */
export const KOREAN_NAMES: Record<Verdict, string> = {
  AC: "맞았습니다!!",
  WA: "틀렸습니다",
  PE: "출력 형식이 잘못되었습니다",
  TLE: "시간 초과",
  MLE: "메모리 초과",
  OLE: "출력 초과",
  RE: "런타임 에러",
  CE: "컴파일 에러",
  JE: "채점 오류",
};

export const LABELS = { note: "참고", hint: "힌트", warning: "경고", error: "오류" };

export const UNITS = {
  items: "원소 #개",
  rows: "#행",
  columns: "#열",
  values: "값 #개",
  letters: "#글자",
  pairs: "#쌍",
  tests: "테스트 #개",
};

export const KEY_LABELS = {
  bundle: "반례 찾고 복사",
  quick: "바로 복사",
  copy: "틀려도 복사",
  stress: "반례 더 찾기",
  add: "케이스 추가",
  cases: "입력 형식 작성",
  drop: "잘못된 입력 버리기",
  rerun: "다시 채점",
  failure: "실패 자세히",
  quit: "종료",
};
