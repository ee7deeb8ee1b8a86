import { defineProblem, type Random } from "tsjudge";
import { byText } from "../shared/lists.ts";

const FILE_NAME = /^([a-z][a-z .-]*)(\d{1,5})(?!\d)[a-z\d .-]*$/i;

// Few letters, so that heads often tie.
function fileName(random: Random): string {
  const head = random.pick("aAbBzZ") + random.string(random.pick([0, 0, 1, 2, 3]), "aAb .-");
  const number = String(random.int(0, random.pick([2, 12, 99_999]))).padStart(random.int(1, 5), "0");
  const tail = random.pick(["", ".txt", ".PNG", "a9", "-1.zip", " b 02", "c".repeat(91)]);
  return head + number + tail;
}

export default defineProblem({
  title: "[3차] 파일명 정렬",
  level: 2,
  samples: [
    {
      input: [["img12.png", "img10.png", "img02.png", "img1.png", "IMG01.GIF", "img2.JPG"]],
      answer: ["img1.png", "IMG01.GIF", "img02.png", "img2.JPG", "img10.png", "img12.png"],
    },
    {
      input: [["F-5 Freedom Fighter", "B-50 Superfortress", "A-10 Thunderbolt II", "F-14 Tomcat"]],
      answer: ["A-10 Thunderbolt II", "B-50 Superfortress", "F-5 Freedom Fighter", "F-14 Tomcat"],
    },
  ],
  input: (io) => ({
    files: io.json(() =>
      io.built(
        (random) => [...new Set(random.array(random.size(1, 1000), () => fileName(random)))],
        (names) =>
          names.length <= 1000 &&
          new Set(names).size === names.length &&
          names.every((name) => name.length <= 100 && FILE_NAME.test(name)),
      ),
    ),
  }),
  // A stable sort by the head in lower case, and then by the number.
  answer: ({ files }) =>
    files
      .map((name) => {
        const [, head, number] = FILE_NAME.exec(name)!;
        return { name, head: head.toLowerCase(), number: Number(number) };
      })
      .sort((a, b) => byText(a.head, b.head) || a.number - b.number)
      .map(({ name }) => name),
  cases: [
    {
      en: "names that tie must keep their order",
      ko: "HEAD와 NUMBER가 같으면 입력 순서를 유지해야 함",
      make: () => [["a01.z", "A1.b", "a001", "a1.a"]],
    },
    {
      en: "a head with a space, which is not a digit",
      ko: "HEAD에 숫자가 아닌 공백이 있음",
      make: () => [["a b1", "a a2"]],
    },
  ],
});
