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
  // A long list is drawn as numbers, since a million distinct words take seconds to draw.
  random(random) {
    const count = random.size(1, 1_000_000);
    if (count > 2000) return [random.distinct(count, 1_000_000, 999_999_999).map(String)];
    const [longest, digits] = [random.pick([3, 6, 20]), random.pick(["01", "019", "0123456789"])];
    return [[...new Set(random.array(count, () => random.string(random.int(1, longest), digits)))]];
  },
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
