import { defineProblem } from "tsjudge";

const KEYS = "123456789*0#";

function distance(from: number, to: number): number {
  return Math.abs(Math.floor(from / 3) - Math.floor(to / 3)) + Math.abs((from % 3) - (to % 3));
}

export default defineProblem({
  title: "[카카오 인턴] 키패드 누르기",
  level: 1,
  samples: [
    { input: [[1, 3, 4, 5, 8, 2, 1, 4, 5, 9, 5], "right"], answer: "LRLLLRLLRRL" },
    { input: [[7, 0, 8, 2, 8, 3, 1, 5, 7, 6, 2], "left"], answer: "LRLLRRLLLRR" },
    { input: [[1, 2, 3, 4, 5, 6, 7, 8, 9, 0], "right"], answer: "LLRLLRLLRL" },
  ],
  input(io) {
    const numbers = io.json(() => io.ints([1, 1000], 0, 9));
    const hand = io.json(() => io.oneOf(["left", "right"]));
    return { numbers, hand };
  },
  // Follows both thumbs, as places in KEYS.
  answer({ numbers, hand }) {
    const thumbs = { L: KEYS.indexOf("*"), R: KEYS.indexOf("#") };
    const usesLeft = (key: number): boolean => {
      if (key % 3 !== 1) return key % 3 === 0;
      const lead = distance(thumbs.R, key) - distance(thumbs.L, key);
      return lead === 0 ? hand === "left" : lead > 0;
    };
    let used = "";
    for (const number of numbers) {
      const key = KEYS.indexOf(String(number));
      const thumb = usesLeft(key) ? "L" : "R";
      thumbs[thumb] = key;
      used += thumb;
    }
    return used;
  },
});
