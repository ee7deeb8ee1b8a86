import { defineProblem, type Random } from "tsjudge";

const SPELLINGS = ["c=", "c-", "dz=", "d-", "lj", "nj", "s=", "z="];
const LETTER = new RegExp(`${SPELLINGS.join("|")}|[a-z]`, "g");

function makeWord(random: Random): string {
  const length = random.size(1, 100);
  let word = "";
  while (word.length < length) {
    const letter = random.pick([..."acdzljns", ...SPELLINGS]);
    word += word.length + letter.length <= 100 ? letter : letter[0];
  }
  return word;
}

export default defineProblem({
  title: "크로아티아 알파벳",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  samples: [
    { input: "ljes=njak", answer: "6" },
    { input: "ddz=z=", answer: "3" },
    { input: "nljj", answer: "3" },
    { input: "c=c=", answer: "2" },
    { input: "dz=ak", answer: "3" },
  ],
  input: (io) => io.built(makeWord, (word) => word.length <= 100 && word.match(LETTER)?.join("") === word),
  // From the left, a special spelling is tried before a plain letter.
  answer: (word) => word.match(LETTER)!.length,
});
