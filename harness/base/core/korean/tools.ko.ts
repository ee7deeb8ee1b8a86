// The messages of harness/tools.
import type { Translations } from "./types.ko.ts";

export const TOOLS = {
  unreadExamples: (message) => `README의 입출력 예를 읽지 못했습니다. ${message}`,
  onJudge: (name, reason) => `${name}, ${reason}`,
  receivedInteractive: () => "인터랙티브 문제라서 예제가 대화 형식이므로 저장하지 않았습니다.",
  receivedFiles: () => "파일 입출력 문제입니다. tsjudge는 표준 입출력만 지원합니다.",
  receivedSettings: (set) => `문제 페이지의 값을 problem.json에 넣었습니다: ${set}.`,
  keptLimits: (timeLimitMs, memoryLimitMb) =>
    `문제 페이지의 제한은 ${timeLimitMs}, ${memoryLimitMb} MB지만 기존 설정을 그대로 두었습니다.`,
  checkExtraTime: () =>
    '문제에 추가 시간 없음이라고 적혀 있으면 problem.json에 "extraTime": false를 넣으세요.',
  fillInteractor: (file) => `채점하려면 ${file}을(를) 작성하고, 채점기만 아는 값을 케이스로 추가하세요.`,
  receivedNew: (folder) => `${folder} 생성`,
  receivedAgain: (folder) => `${folder} 유지`,
  portInUse: () => "다른 프로그램이 쓰고 있습니다",
  portClosed: (error) => `열 수 없습니다(${error})`,
  portTrouble: (port, cause) =>
    `${port}번 포트를 ${cause}. Competitive Companion은 10043, 10045, 27121번으로 보내니 --port로 다른 포트를 고르세요.`,
  fromStatement: () => "문제에서 읽은 조건:",
  howManyBeforeEnd: (name, example) => `${name}, 끝나기 전까지의 개수 (${example})`,
  notRead: () => "읽지 못한 조건:",
  noRanges: () => "다음 값의 범위를 몰라 아무것도 쓰지 않았습니다:",
  callAgain: (missing) => `다음을 덧붙여 다시 실행하세요: ${missing}`,
  giveRanges: () => "범위를 1..2e5나 0..N-1처럼 입력하거나, 문제의 제한 조건을 붙여 넣으세요.",
  soFar: (slot) => `, 현재 ${slot}`,
  noReply: () => "답이 없어 아무것도 쓰지 않았습니다.",
  noBound: () => "범위를 찾지 못했습니다.",
  isThatShape: () => "이 형식이 맞나요?",
  statedRules: () => "문제에 적힌 규칙:",
  fromSamples: () => "예제에서 알아낸 것:",
} satisfies Translations;
