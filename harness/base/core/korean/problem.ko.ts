// The messages of harness/problem.
import type { Translations } from "./types.ko.ts";

export const PROBLEM = {
  builtInCatalog: () => "내장 카탈로그",
  builtInDescription: () => "내장 카탈로그",
  builtInChecker: () => "내장 채점기",
  builtInReference: () => "내장 정답 코드",
  wrongForm: () => "출력이 문제에서 요구하는 형식이 아닙니다",
  withVerb: (text, verb) => `${text}. \`${verb}\` 명령을 쓰세요.`,
  catalogFault: (label, otherLabel, what) =>
    `${label}${otherLabel}: ${what}. 풀이가 아니라 카탈로그의 문제입니다.`,
  noCompiler: (how) =>
    `카탈로그의 프로그램은 대부분 C++인데 PATH에 g++도 clang++도 없습니다. \`${how}\` 명령으로 설치한 뒤 터미널을 새로 여세요.`,
  doesNotCompile: (more) => `이 컴퓨터에서 컴파일되지 않습니다${more}`,
  lackingHeader: (header) => `(${header} 없음)`,
  theCatalog: () => "카탈로그",
  catalogPart: (name) => `카탈로그의 ${name}`,
  cannotRunPart: (stuck, cure) => `카탈로그의 ${stuck} 파일은 이 컴퓨터에서 실행할 수 없습니다. ${cure}`,
  notBuiltInBoj: (number) =>
    `${number}번은 내장 문제가 아닙니다. 백준 문제 대부분이 있는 testcase.ac 카탈로그를 등록하세요`,
  catalogGone: (folder) => `${folder}에 카탈로그가 없습니다. 다시 등록하세요`,
  notInCatalog: (number) => `카탈로그에 ${number}번 문제가 없습니다.`,
  noReference: (number) => `카탈로그에 ${number}번의 정답 코드가 없습니다.`,
  noInputs: (number) => `카탈로그에 ${number}번의 정답 코드는 있지만 넣어 볼 입력이 없습니다.`,
  breaksForgiven: () =>
    "정답 코드와 공백, 줄바꿈의 위치가 다릅니다. 어느 쪽이 맞는지 알려 줄 예제가 없으니 문제의 출력 형식을 확인하세요.",
  needsChecker: (advice) => `이 출력이 맞는지는 카탈로그의 채점기만 알 수 있습니다. ${advice}`,
  checkerRejected: () => "채점기가 오답으로 판정했습니다",
  outsideRange: (word, min, max) => `${word} 값이 ${min}..${max} 범위를 벗어납니다`,
  atLine: (line, message) => `${line}번째 줄: ${message}`,
  illegalInput: (message) => `문제의 조건에 맞지 않는 입력입니다(${message}).`,
  noLargeInput: (label) => `큰 입력을 만들지 못했습니다. ${label}에서는 입력을 끌어낼 수 없습니다.`,
  oracleFailed: (label, verdict) => `정답을 구하는 ${label} 실행이 실패했습니다(${verdict}): `,
  failedWith: (verdict) => `실행이 실패했습니다(${verdict})`,
  getsOn: (verdict, name) => `${name}에서 ${verdict} 판정을 받습니다`,
  oracleOrCase: (role, name) => `정답을 구하는 코드(${role}) 또는 ${name} 케이스가 틀렸습니다: `,
  orYourCase: (message, name) => `${message} 아니면 직접 추가한 ${name} 케이스가 틀렸습니다.`,
  getsOnIt: (label, verdict, message) => `${label}의 판정이 ${verdict}입니다(${message}).`,
  referencesDiffer: (label) => `같은 입력에 ${label} 파일과 다른 답을 냅니다`,
  inputWas: (message, input) => `${message}\n입력:\n${input}`,
  skippedInputs: (inputs, file, firstSkip) =>
    `${file}의 ${inputs}를 건너뛰었습니다. 첫 번째 이유: ${firstSkip}`,
  generatorBroken: () => "입력 생성기에 오류가 있습니다. ",
  unnamedSize: (number) => `크기 ${number}`,
  paddingForgiven: () =>
    "출력의 줄 끝에 공백이 있는데, 브라우저 확장은 예제에서 이런 공백을 지웁니다. 문제 페이지에서 예제를 드래그해 공백이 있는지 확인하세요. 없다면 출력 형식 오류입니다.",
  ifStdin: () => `표준 입력을 읽는 문제라면 problem.json에 "function": false를 넣으세요.`,
  returnIt: () =>
    "답은 출력하지 말고 return하세요. return이 없는 경로나 배열 범위를 벗어난 인덱스가 있는지 살펴보세요.",
  convertBigInt: () => "Number(value)로, 문자열을 요구하는 문제라면 String(value)로 변환하세요.",
  convertMap: () => "[...map.values()], [...map], Object.fromEntries(map) 중 하나로 변환하세요.",
  convertToArray: () => "[...value]로 일반 배열로 바꾸세요.",
  noAsync: () => "채점 서버는 Promise를 기다리지 않습니다. async를 지우세요.",
  notJsonValue: (path, more) => `${path} 값이 ${more}입니다. JSON으로 나타낼 수 없는 값입니다`,
  renameFunction: (others, otherOthers) =>
    `${others} 함수의 이름을 바꾸거나 problem.json에 "function": "${otherOthers}" 설정을 넣으세요. `,
  noFunction: (name) => `최상위에 호출할 ${name} 함수가 없습니다`,
  noExit: () => "process.exit()를 호출하지 말고 답을 return하세요.",
  endedBeforeReturn: (name) => `${name} 함수가 return하기 전에 프로그램이 끝났습니다`,
  afterItems: (items) => `(${items} 다음)`,
  resultMissing: (path, after, expectedText) => `${path} 값이 없습니다${after}. 기댓값: ${expectedText}`,
  resultExtra: (path, after, gotText) => `${path} 값은 없어야 합니다${after}. 결괏값: ${gotText}`,
  resultDiffers: (path, expectedText, gotText) => `${path}: 기댓값 ${expectedText}, 결괏값 ${gotText}`,
  returnedString: () =>
    "문자열을 return했습니다. 값 자체를 return하세요. 문자열을 요구하는 문제라면 케이스의 답을 따옴표로 감싸세요. 문제의 표에는 따옴표가 빠져 있기도 합니다.",
  answerIsString: () => "답은 문자열입니다. String(value)를 쓰세요.",
  allowsError: () => `오차를 허용하는 문제라면 problem.json에 "tolerance": 1e-6(문제의 값)을 넣으세요.`,
  pasteTable: () => "입출력 예 표를 붙여 넣거나, 인자를 한 줄에 하나씩 입력하세요",
  printed: () => "출력한 내용",
  argumentNumber: (index) => `인자 ${index}`,
  neverCalled: (name, otherName) =>
    `${name} 함수를 호출하는 곳이 없습니다. 입력을 읽어 호출하고 결과를 출력하세요. 프로그래머스처럼 채점 서버가 호출하는 문제라면 problem.json에 "function": "${otherName}" 설정을 넣으세요.`,
  deadlock: () => "교착 상태: 풀이와 인터랙터가 서로를 기다리고 있습니다",
  flushQueries: (flushAdvice) => `질문은 줄바꿈으로 끝내고, 답을 읽기 전에 flush하세요. ${flushAdvice}`,
  noInputFile: (answers, stem) =>
    `${answers}의 입력 파일이 없습니다. 같은 폴더에 ${stem}.in 파일을 추가하세요.`,
  noAnswerFile: (inputs, stem) =>
    `${inputs}의 정답 파일이 없습니다. 같은 폴더에 ${stem}.out 파일을 추가하세요.`,
  noProblemOrFile: (typed) => `"${typed}" 문제나 파일이 없습니다.`,
  noProblem: (typed, otherTyped) => `"${typed}" 문제가 없습니다.${otherTyped}`,
  startIt: () => ` \`new\` 명령으로 시작하세요.`,
  noProblemYet: (problemsFolder) =>
    `${problemsFolder} 폴더에 아직 문제가 없습니다. \`new\` 명령으로 시작하세요.`,
  badId: (id, advice) =>
    `"${id}" 이름은 쓸 수 없습니다. 내장 문제는 \`catalog --list\`로 찾을 수 있습니다. 직접 짓는 이름은 글자나 숫자로 시작하는 60자 이내의 글자, 숫자, "-", "_", "."이어야 하고 "lib"은 안 됩니다.${advice}`,
  tryId: (suggestion) => ` 예: ${suggestion}`,
  byFlag: () => "--problem 기준",
  byReadme: () => "README 기준",
  byPath: () => "경로 기준",
  pathDisagrees: (number, id) => `경로는 ${number}번인데 README는 ${id}번입니다`,
  nothingTells: () => "경로로도 README로도 어느 문제의 풀이인지 알 수 없습니다",
  unrecognised: (file, why) =>
    `${file}: ${why}. --problem으로 문제 번호나 주소를 알려 주거나 \`try\`로 실행하세요.`,
  otherJudge: (file, own) =>
    `${file}: README가 가리키는 ${own} 사이트는 지원하지 않아 채점하지 않습니다. \`try\`로 실행할 수 있습니다.`,
  notBuiltIn: (id) => `${id}번은 내장 문제가 아닙니다.`,
  defaultLimits: (label, timeLimitMs, memoryLimitMb) =>
    `problem.json의 제한은 기본값인데 ${label}에는 ${timeLimitMs}, ${memoryLimitMb} MB로 되어 있습니다. 그 값을 쓰려면 problem.json에서 제한을 지우세요.`,
  noChecker: (id) =>
    `${id}번은 답이 여러 개인데 카탈로그에 채점기가 없습니다. "tolerance"를 설정하거나 checker.ts를 작성하세요.`,
} satisfies Translations;
