import { defineProblem } from "tsjudge";

export default defineProblem({
  title: "전화번호 목록",
  level: 2,
  efficiency: true,
  samples: [
    { input: [["119", "97674223", "1195524421"]], answer: false },
    { input: [["123", "456", "789"]], answer: true },
    { input: [["12", "123", "1235", "567", "88"]], answer: false },
  ],
  input: (io) => ({
    phone_book: io.json(() => io.rows([1, 1_000_000], () => io.word([1, 20], "0-9", { distinct: true }))),
  }),
  // In dictionary order, a prefix comes straight before a number that it starts.
  answer({ phone_book }) {
    const numbers = phone_book.toSorted();
    return numbers.every((number, index) => index === 0 || !number.startsWith(numbers[index - 1]));
  },
  cases: [
    {
      en: "one number is inside another, but not at its start",
      ko: "다른 번호의 중간에 들어 있는 번호",
      make: () => [["23", "1234"]],
    },
    {
      en: "a prefix comes after the longer number",
      ko: "접두어가 긴 번호보다 뒤에 있음",
      make: () => [["1234", "13", "12"]],
    },
    {
      en: "many numbers and no prefix",
      ko: "접두어가 하나도 없는 많은 번호",
      make: (random) => [random.distinct(random.size(1, 200_000), 1_000_000, 9_999_999).map(String)],
    },
  ],
});
