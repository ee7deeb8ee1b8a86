import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "이진 변환 반복하기",
  level: 2,
  samples: [
    { input: ["110010101001"], answer: [3, 8] },
    { input: ["01110"], answer: [3, 3] },
    { input: ["1111111"], answer: [4, 1] },
  ],
  input(io) {
    const s = io.json(() => io.word([1, 150_000], "10"));
    io.require(s.includes("1"), "s has no 1");
    return { s };
  },
  // Follows the conversions, of which there are only a few.
  answer({ s }) {
    let [conversions, zeros] = [0, 0];
    for (let text = s; text !== "1"; conversions++) {
      const ones = text.replaceAll("0", "").length;
      zeros += text.length - ones;
      text = ones.toString(2);
    }
    return [conversions, zeros];
  },
});
