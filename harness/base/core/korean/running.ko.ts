// The messages of harness/base and harness/running.
import type { Translations } from "./types.ko.ts";

export const RUNNING = {
  noExtraTime: () => " (추가 시간 없음)",
  noExtraMemory: () => " (추가 메모리 없음)",
  didYouMean: (near) => ` 혹시 ${near}인가요?`,
  endedEarly: (expected) => `출력이 일찍 끝났습니다. 정답: ${expected}`,
  extraOutput: (got) => `불필요한 출력: ${got}`,
  breaksDiffer: (got) => `${got} 앞의 줄바꿈이 다릅니다`,
  offBy: (toPrecision) => `, 오차 ${toPrecision}`,
  expectedGot: (expected, got, excess) => `정답 ${expected}, 출력 ${got}${excess}`,
  aSpace: () => "공백",
  aLineBreak: () => "줄바꿈",
  aReturn: () => "CR 문자",
  aTab: () => "탭",
  outputEnd: () => "출력의 끝",
  otherBlank: () => "다른 공백 문자",
  someText: () => "글자",
  onlyBlanks: (answer, output) => `공백만 다릅니다. 정답은 ${answer}, 출력은 ${output}`,
  hintBigInt: () => "console.log는 BigInt 뒤에 n을 붙입니다. String(value)로 출력하세요.",
  hintNegativeZero: () => "음수 0(-0)입니다. value + 0을 출력하고, toFixed 전에 반올림하세요.",
  hintHuge: () => "1e+21부터는 지수 표기로 출력되고, 2^53을 넘으면 값이 정확하지 않습니다. BigInt를 쓰세요.",
  hintTiny: () => "1e-6보다 작은 수는 지수 표기로 출력됩니다. toFixed를 쓰세요.",
  hintNaN: () => "NaN은 undefined로 계산하거나, 0 / 0을 하거나, 숫자가 아닌 문자열을 변환할 때 생깁니다.",
  hintUndefined: () => "undefined는 배열 범위를 벗어난 인덱스를 읽거나 return을 빠뜨렸을 때 생깁니다.",
  hintInfinity: () => "Infinity는 0으로 나누거나, 초깃값이 한 번도 갱신되지 않았을 때 생깁니다.",
  hintArray: () => `console.log는 배열을 대괄호, 쉼표와 함께 출력합니다. array.join(" ")으로 출력하세요.`,
  hintCase: () =>
    `대소문자만 다릅니다. 대소문자를 가리지 않는 문제라면 problem.json에 "caseSensitive": false를 넣으세요.`,
  hintTolerance: (decimals) =>
    `오차를 허용하는 문제라면 problem.json에 "tolerance": 1e-6(문제의 값)을 넣으세요. 아니라면 toFixed(${decimals})처럼 자릿수를 맞춰 출력하세요.`,
  spreadTooLong: () =>
    "전개 연산자(...)로 넘긴 인자가 너무 많아 스택이 넘쳤습니다. 반복문이나 reduce((a, b) => Math.max(a, b))를 쓰세요.",
  mapTooLarge: () =>
    "Set과 Map에는 최대 2^24(16,777,216)개까지만 들어갑니다. 키를 인덱스로 하는 타입 배열을 쓰거나, 키를 배열에 담아 정렬하세요.",
  readStdinNode: () => `readFileSync(0, "utf8")로 표준 입력을 읽으세요.`,
  readStdin: () => "표준 입력을 읽으세요.",
  noSuchFileOnJudge: (missingFile, fix) => `채점 서버에는 ${missingFile} 파일이 없습니다. ${fix}`,
  tipRecurse: () => "lib/recurse.ts의 recurse는 호출 스택을 쓰지 않습니다.",
  defaultStack: (tip) =>
    `이 채점 서버는 Node의 기본 스택(재귀 약 10,000번)을 씁니다. 배열을 스택으로 삼아 반복문으로 바꾸세요.${tip}`,
  judgeStack: (granted, tip) =>
    `스택은 채점 서버와 같은 ${granted} MB입니다. 재귀의 종료 조건을 확인하세요. 재귀는 맞는데 깊기만 하다면 배열을 스택으로 삼아 반복문으로 바꾸세요.${tip}`,
  clampedStack: (granted, stackMb, tip) =>
    `이 컴퓨터에서는 스택을 ${granted} MB까지만 쓸 수 있습니다. 채점 서버는 ${stackMb} MB를 주므로 거기서는 통과할 수도 있습니다.${tip}`,
  reopenedStdout: () =>
    "/dev/stdout을 다시 열었습니다. 출력을 파일로 받는 채점 서버에서는 앞의 출력이 지워집니다",
  useConsoleLog: () => "console.log로 출력하거나 파일 디스크립터 1에 쓰세요.",
  exitCode: (exitCode) => `종료 코드 ${exitCode}`,
  overTime: (timeRule) => `시간 제한 ${timeRule} 초과`,
  stillRunning: (wallMs, timeRule) =>
    `${wallMs}가 지나도록 CPU를 거의 쓰지 않고 끝나지 않았습니다. 무언가를 기다리고 있지 않나요? 제한: ${timeRule}`,
  outOfMemory: (memoryRule) => `메모리가 부족합니다. 제한: ${memoryRule}`,
  overMemory: (memoryRule) => `메모리 제한 ${memoryRule} 초과`,
  overOutput: (outputBytes) => `출력이 ${outputBytes}를 넘었습니다. 무한 루프에서 출력하고 있지 않나요?`,
  overStderr: (stderrBytes) =>
    `표준 에러 출력이 ${stderrBytes}를 넘었습니다. 반복문 안에 디버그 출력이 있지 않나요?`,
} satisfies Translations;
