import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "핸드폰 번호 가리기",
  level: 1,
  samples: [
    { input: ["01033334444"], answer: "*******4444" },
    { input: ["027778888"], answer: "*****8888" },
  ],
  input: (io) => ({ phone_number: io.json(() => io.word([4, 20], "0-9")) }),
  answer: ({ phone_number }) => phone_number.slice(-4).padStart(phone_number.length, "*"),
});
