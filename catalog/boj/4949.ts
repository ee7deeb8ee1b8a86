import { defineProblem, type Random } from "tsjudge";

function isBalanced(line: string): boolean {
  const awaited: string[] = [];
  for (const letter of line)
    if (letter === "(" || letter === "[") awaited.push(letter === "(" ? ")" : "]");
    else if ((letter === ")" || letter === "]") && awaited.pop() !== letter) return false;
  return awaited.length === 0;
}

/** A balanced line, which may then have one letter changed. */
function makeLine(random: Random): string {
  const letters: string[] = [];
  for (let pairs = random.size(1, 49, 4); pairs > 0; pairs--)
    letters.splice(random.int(0, letters.length), 0, ...random.pick(["()", "[]", "a ", "So"]));
  if (random.pick([false, true])) letters[random.int(0, letters.length - 1)] = random.pick("()[] z");
  if (random.pick([false, false, true])) letters.push(random.pick("()[] "));
  return `${letters.join("")}.`;
}

export default defineProblem({
  title: "균형잡힌 세상",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  examples: [{ input: "a (b [c]) d.\n([)].\n(.\n .\n.", answer: "yes\nno\nno\nyes" }],
  // The statement gives no bound on the number of lines, so this is a modest one.
  input(io) {
    // Lines are read trimmed, so " ." looks like the closing line, and only the end of the input tells them apart.
    const lines = io.rows([2, 1001], () =>
      io.built(makeLine, (text) => /^[a-zA-Z ()[\]]{0,99}\.$/.test(text)),
    );
    io.require(lines.pop() === ".", "the closing line is missing");
    return lines;
  },
  random(random) {
    const lines = random.array(random.size(1, 1000, 3), () => makeLine(random));
    // The judge accepts trim() on the whole input, which would make a closing line of a blank first one.
    return [lines[0].replace(/^ /, "a"), ...lines.slice(1), "."];
  },
  // A stack holds the closing brackets that are still to come.
  answer: (lines) => lines.map((line) => (isBalanced(line) ? "yes" : "no")),
  cases: [
    {
      en: "a line of only a space and a full stop",
      ko: "공백과 온점뿐인 줄",
      make: () => ["(.", " .", "(.", "."],
    },
    {
      en: "the two kinds of bracket cross",
      ko: "두 종류의 괄호가 엇갈림",
      make: () => ["([)].", "[(]).", "(]).", "."],
    },
  ],
});
