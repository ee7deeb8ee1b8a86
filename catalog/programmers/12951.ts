import { defineProblem, type Random } from "tsjudge";

function drawSentence(random: Random): string {
  const words = random.array(random.size(1, 40, 4), () => {
    const digit = random.pick(["", "", String(random.int(0, 9))]);
    return digit + random.string(random.int(1, 5), "aAbBcCxXyYzZ") + random.pick([" ", " ", "  "]);
  });
  const sentence = random.pick(["", "", " "]) + words.join("").trimEnd() + random.pick(["", "", " ", "  "]);
  return sentence.slice(0, 200).replace(/\d$/, "a");
}

function isSentence(text: string): boolean {
  const words = text.split(" ");
  return text.length >= 1 && text.length <= 200 && words.every((word) => /^(\d?[a-zA-Z]+)?$/.test(word));
}

export default defineProblem({
  title: "JadenCase 문자열 만들기",
  level: 2,
  samples: [
    { input: ["3people unFollowed me"], answer: "3people Unfollowed Me" },
    { input: ["for the last week"], answer: "For The Last Week" },
  ],
  input: (io) => ({ s: io.json(() => io.built(drawSentence, isSentence)) }),
  // Lowers everything, then raises each letter that starts a word.
  answer: ({ s }) => s.toLowerCase().replace(/\b[a-z]/g, (letter) => letter.toUpperCase()),
  cases: [{ en: "several spaces in a row", ko: "연속된 공백", make: () => ["a  b   c"] }],
});
