// The messages of diagnose and submit in harness/verdict.
import type { Translations } from "./types.ko.ts";

export const FINDINGS = {
  printedWord: (word) =>
    `${word} 값을 출력했습니다. 배열 범위를 벗어난 인덱스나 빠뜨린 return이 있는지 살펴보세요.`,
  mayFailEfficiency: () =>
    "시간이 N² 이상으로 늘어납니다. 효율성 테스트는 시간 제한보다 훨씬 빠듯해서 실패할 수 있습니다.",
  checkIndex: () => "인덱스가 배열 길이 안에 있는지, 모든 원소를 초기화했는지 확인하세요.",
  giveValue: () => "먼저 값을 넣으세요.",
  pastExact: (evidence, values, otherValues) =>
    `${evidence} 계산이 2^53을 넘어 오차가 생겼습니다. 결과: ${values}, 정확한 값: ${otherValues}.`,
  multiplyAsBigInt: (loss, tip) =>
    `${loss} BigInt로 곱하세요: Number(BigInt(a) * BigInt(b) % BigInt(m)).${tip}`,
  tipMulMod: () => "lib/modular.ts의 mulMod가 더 빠릅니다.",
  powerAsBigInt: (loss, tip) => `${loss} BigInt로 분할 정복 거듭제곱을 하면서 매번 %를 취하세요.${tip}`,
  tipPowMod: () => "lib/modular.ts의 powMod가 그 일을 합니다.",
  remainderEachStep: (loss) =>
    `${loss} 나머지를 구하는 문제라면 계산할 때마다 %를 취하고, 아니라면 BigInt를 쓰세요.`,
  bitsCut: (evidence, values, otherValues) =>
    `비트 연산이 값을 32비트로 잘랐습니다. ${evidence}의 결과: ${values}, 정확한 값: ${otherValues}.`,
  useTrunc: (cut) => `${cut} Math.trunc를 쓰세요.`,
  useTimes: (cut) => `${cut} x * 2 ** k나 BigInt를 쓰세요.`,
  useFloor: (cut) => `${cut} Math.floor(x / 2 ** k)나 BigInt를 쓰세요.`,
  useBigInt: (cut) => `${cut} BigInt를 쓰세요.`,
  usePlainArray: () => "일반 배열을 쓰세요.",
  useFloatArray: () => "2^53까지 정확한 Float64Array를 쓰세요.",
  storeCut: (value, type, kept, wider) =>
    `${value} 값이 ${type} 범위를 넘어 ${kept} 값으로 저장됐습니다. ${wider}`,
  nanFrom: (evidence) => `여기서 ${evidence} 계산으로 NaN이 생겼습니다. 이 경우를 먼저 처리하세요.`,
  mapParseInt: () => "map은 인덱스를 parseInt의 진법 인자로 넘깁니다. map(Number)를 쓰세요.",
  trimFirst: () => "입력을 split하기 전에 trim하세요.",
  checkSplit: () => "입력을 어떻게 나누고 어느 조각을 읽는지 확인하세요.",
  nanGiven: (text, source, fix) => `여기서 NaN이 생겼습니다. \`${text}\`에 들어간 값: ${source}. ${fix}`,
  nanHeld: (operand, text) => `여기서 NaN이 생겼습니다. \`${text}\`에서 \`${operand}\` 값이 숫자가 아닙니다.`,
  nanUndefined: (operand, text) =>
    `여기서 NaN이 생겼습니다. \`${text}\`에서 \`${operand}\` 값이 undefined입니다.`,
  continuedLine: () =>
    "이 줄은 괄호로 시작해서 앞 줄에 이어진 것으로 해석됩니다. 앞 줄 끝에 세미콜론을 붙이세요.",
  dataChunk: () =>
    `입력이 64 KB를 넘으면 "data" 이벤트 한 번에 다 들어오지 않습니다. readFileSync(0, "utf8")를 쓰거나, 조각을 모아 "end"에서 처리하세요.`,
  splitCrlf: () =>
    `채점 서버의 입력은 줄이 LF로 끝나서 "\\r\\n"으로는 나뉘지 않습니다. split(/\\r?\\n/)을 쓰세요.`,
  inexactParse: (source, result, tip) =>
    `${source} 값은 2^53을 넘어 숫자로 바꾸면 ${result} 값이 됩니다. 문자열로 두거나 BigInt(text)를 쓰세요.${tip}`,
  tipReadBigInt: () => "lib/reader.ts의 readBigInt로 읽을 수 있습니다.",
  stringStore: (text) =>
    `문자열은 바꿀 수 없어서 \`${text}\`에 한 대입이 무시됐습니다. [...text]로 배열을 만들고 마지막에 join하세요.`,
  inheritedKey: (text, key) =>
    `\`${text}\`에서 ${key} 키로 Object.prototype의 함수가 조회됐습니다. 객체 대신 Map이나 Set을 쓰세요.`,
  sharedRows: (length) =>
    `모든 행이 같은 배열입니다. fill은 ${length}칸 모두에 같은 배열이나 객체를 넣어서, 하나를 바꾸면 전부 바뀝니다. Array.from({ length: n }, () => …)으로 각각 만드세요.`,
  sortedAsText: (a, b, more) =>
    `비교 함수가 없으면 숫자도 문자열로 정렬돼서 ${a}, ${b} 순서가 됐습니다. sort((a, b) => ${more})를 쓰세요.`,
  booleanComparator: (result) =>
    `비교 함수가 ${result} 값을 반환했지만, 순서는 음수를 반환해야 바뀝니다. a - b를 반환하세요.`,
  comparedAsText: (evidence) =>
    `${evidence} 비교는 숫자가 아니라 문자열의 사전순 비교입니다. 먼저 Number로 변환하세요.`,
  undefinedInText: (evidence, otherEvidence) =>
    `\`${evidence}\` 값이 undefined인 채로 문자열에 들어갔습니다. ${otherEvidence}`,
  storeOutside: (text, index, length) =>
    `\`${text}\`의 인덱스 ${index} 값이 길이 ${length}인 타입 배열을 벗어나 대입이 무시됐습니다. 인덱스를 확인하거나 배열을 늘리세요.`,
  undefinedCompared: (evidence, text) =>
    `\`${text}\`에서 \`${evidence}\` 값이 undefined여서 결과가 항상 false입니다. 배열 끝에서 의도한 것이 아니라면 버그입니다.`,
  tipDeque: () => "lib/deque.ts의 Deque에 같은 메서드가 있습니다.",
  slowShift: () => "shift()는 배열 전체를 옮깁니다. 맨 앞을 가리키는 인덱스를 두고 queue[head++]로 읽으세요.",
  slowUnshift: () => "unshift()는 배열 전체를 옮깁니다. push하고 마지막에 한 번 reverse하세요.",
  slowScan: () =>
    "$1() 호출은 매번 문자열을 처음부터 훑습니다. 글자를 하나씩 스택에 넣고 맨 위만 확인해 한 번에 처리하세요.",
  slowSearch: () => "$1() 호출은 매번 처음부터 찾습니다. Set이나 Map을 쓰세요.",
  slowSplice: () =>
    "splice()는 뒤의 원소를 모두 옮깁니다. 지운 원소를 표시만 하거나, 한 번 훑으며 새 배열을 만드세요.",
  tipSortedList: () => "lib/sorted-list.ts의 SortedList는 추가와 삭제가 빠릅니다.",
  slowLog: () => "한 줄씩 출력하고 있다면 모아서 join한 뒤 한 번만 출력하세요.",
  tipPrint: () => "lib/writer.ts의 print가 그렇게 합니다.",
  slowDebug: () => "console.$1에 걸린 시간도 채점에 포함됩니다. 지우세요.",
  slowSort: () =>
    "값이 바뀔 때마다 다시 정렬하고 있다면 힙을 쓰세요. 숫자는 타입 배열에서 더 빨리 정렬됩니다.",
  tipHeap: () => "lib/heap.ts에 Heap이 있습니다.",
  slowCopy: () => "$1() 호출은 매번 복사본을 만듭니다. 인덱스를 넘기거나 배열 하나를 직접 고치세요.",
  inLibrary: () => " 대부분은 이 줄이 호출하는 라이브러리 코드에서 걸렸습니다.",
  hotLine: (percent, cure) => `실행 시간의 ${percent}%를 이 줄에서 썼습니다.${cure}`,
  useInstead: (replacements) => ` 대신 이렇게 쓰세요: ${replacements}`,
  missingBuiltIn: (shownName, name, nodeVersion, advice) =>
    `${shownName} 기능은 ${name}의 Node ${nodeVersion}에 없습니다.${advice}`,
  mayBeOwnMethod: () => "직접 만든 같은 이름의 메서드라면 괜찮습니다.",
  guardedBuiltIn: () =>
    "코드가 있는지 검사하고 쓰므로, 채점 서버에서는 여기서 실행해 보지 않은 경로를 탑니다.",
  blaming: () => "원인이 된 줄을 찾는 중",
  watchingRun: () => "실수하기 쉬운 곳을 살피는 중",
  missingSyntax: (name, nodeVersion, reason) =>
    `${name}의 Node ${nodeVersion}에는 이 문법이 없습니다: ${reason}.`,
  sourceTooLong: (actual, unit, name, size) =>
    `제출할 파일의 크기(${actual} ${unit})가 ${name}의 코드 길이 제한(${size})을 넘습니다.`,
  useFdZero: () => "readFileSync(0)은 어디서나 됩니다.",
  noDevStdin: (instead) => `Codeforces는 Windows에서 채점하므로 "/dev/stdin"이 없습니다. ${instead}`,
  deniedDevStdin: (instead) => `백준의 이 문제에서는 "/dev/stdin"을 열 수 없다고 알려져 있습니다. ${instead}`,
  requireInFunction: () =>
    "제출할 코드에 require가 남습니다. 함수만 작성하는 문제에서는 필요 없으니 답을 return하세요.",
  exitCutsOutput: () =>
    "console.log 뒤에 process.exit()를 호출하면 64 KB가 넘는 출력이 잘릴 수 있습니다. 프로그램이 스스로 끝나게 두세요.",
  onlyScripts: (source) => `bundle은 TypeScript와 JavaScript만 다룹니다. ${source} 파일은 그대로 제출하세요.`,
} satisfies Translations;
