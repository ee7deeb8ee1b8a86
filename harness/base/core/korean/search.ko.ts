// The messages of judge and stress in harness/verdict.
import type { Translations } from "./types.ko.ts";

export const SEARCH = {
  noSuchCase: (id, typed, otherTyped) => `${id}에 "${typed}" 케이스가 없습니다.${otherTyped}`,
  casesItHas: (some) => ` 있는 케이스: ${some}.`,
  noneYet: () => "아직 없음",
  noCases: (id, fixturesFolder) =>
    `${id}: 케이스가 없습니다. ${fixturesFolder}/ 폴더에 x.in과 x.out을 넣거나 \`add\` 또는 \`import\` 명령을 쓰세요.`,
  passedOver: (path) => `${path} 파일은 채점하지 않았습니다. 채점하려면 --solution으로 지정하세요.`,
  keptFailure: (name, keptAt) => `${name} 케이스는 전에 찾은 반례입니다. 파일: ${keptAt}`,
  noAnswers: () => `정답이 있는 케이스가 없어 판정할 수 없습니다. \`add\` 명령으로 예제를 추가하세요.`,
  needsBundle: (file) => `${file} 파일은 그대로 제출할 수 없습니다. \`bundle\`이 만든 파일을 제출하세요.`,
  ownHeaders: (file) => `${file} 파일은 직접 만든 헤더를 include합니다. 제출 전에 그 내용을 붙여 넣으세요.`,
  renameClass: (judge, javaClass, mainClass) =>
    `${judge}에서는 패키지 없는 ${javaClass} 클래스를 실행합니다. 제출 전에 ${mainClass} 클래스의 이름을 바꾸세요.`,
  littleTime: (name, cpuMs, limitMs, slowerJudgeFactor) =>
    `시간이 아슬아슬합니다. ${name} 케이스가 ${limitMs} 중 ${cpuMs}를 썼고, 채점 서버는 이 컴퓨터보다 ${slowerJudgeFactor}배까지 느릴 수 있습니다.`,
  chatty: (tip) =>
    `한 줄마다 console.log를 호출하면 시간 초과가 날 수 있습니다. 모아서 join한 뒤 한 번만 출력하세요.${tip}`,
  uncountedMemory: (name, usedMb, limitMb, judge) =>
    `${name} 케이스가 여기서는 ${usedMb} MB를 써서 제한 ${limitMb} MB를 넘었습니다. ${judge}에서는 Node 자체의 메모리를 대부분 빼고 재므로 통과로 보았지만, 추정입니다.`,
  littleMemory: (name, limitMb) =>
    `메모리가 아슬아슬합니다. ${name} 케이스가 제한 ${limitMb} MB의 90% 넘게 썼고, 채점 서버는 조금 다르게 측정합니다.`,
  caseIllegal: (name, label, rule, more) =>
    `${name} 케이스의 입력은 ${label}에 적힌 조건에 맞지 않습니다(${rule}). 그 조건이 맞다면 채점 데이터에 이런 입력은 없습니다.${more}`,
  dropWith: (id, name) => ` 버리려면: cases ${id} --drop ${name}`,
  standIns: () => "카탈로그의 케이스",
  theTimeLimit: () => "시간 제한",
  theMemoryLimit: () => "메모리 제한",
  theChecker: () => "채점기",
  inPlaceOfSamples: (cases) => `예제 대신 ${cases}(답은 정답 코드로 구함)`,
  owedTo: (label, owed) => `${label}에서 가져옴: ${owed}.`,
  unvouched: () =>
    `이 정답 코드는 예제로 검증되지 않았습니다. 의심스러우면 \`add\` 명령으로 문제의 예제를 붙여 넣으세요.`,
  catalogReference: () => "카탈로그의 정답 코드",
  ownReference: () => "reference 코드",
  bruteForce: () => "브루트포스",
  largeUnanswered: (message) =>
    `큰 입력은 런타임 에러와 제한만 확인했습니다. ${message}\n더 빠른 reference.ts가 있으면 답도 확인합니다.`,
  oracleBroken: (role) => `정답을 구하는 코드(${role})에 오류가 있습니다. `,
  makeSmaller: () => "느리기만 한 것이라면 작은 입력을 더 줄이세요: size(min, max, small).",
  caseUnjudged: (name) => `${name} 케이스를 채점하지 못했습니다. `,
  stoppedShort: (short, most) => `최대 ${most}까지 가능한데 ${short}까지만 만들었습니다`,
  noLegalLarge: () => "모든 조건을 만족하는 큰 입력을 만들지 못했습니다",
  lookingShorter: (length) => `${length}바이트, 더 짧은 반례를 찾는 중`,
  building: () => "입력 생성기를 준비하는 중",
  noLegalInput: () => "조건에 맞는 입력을 하나도 만들지 못했습니다.",
  shrinkingSize: (growth) => `반례를 줄이는 중: 크기 약 ${growth}`,
  shrinking: (length) => `${length}바이트, 반례를 줄이는 중`,
} satisfies Translations;
