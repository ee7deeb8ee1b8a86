import { defineProblem } from "tsjudge";

const SOUNDS = ["aya", "ye", "woo", "ma"];

function isSayable(word: string): boolean {
  const sounds: string[] = word.match(/aya|ye|woo|ma/g) ?? [];
  return sounds.join("") === word && sounds.every((sound, index) => sound !== sounds[index - 1]);
}

export default defineProblem({
  title: "옹알이 (2)",
  level: 1,
  samples: [
    { input: [["aya", "yee", "u", "maa"]], answer: 1 },
    { input: [["ayaye", "uuu", "yeye", "yemawoo", "ayaayaa"]], answer: 2 },
  ],
  input: (io) => ({ babbling: io.json(() => io.rows([1, 100], () => io.word([1, 30], "a-z"))) }),
  // Chance letters would hardly ever make a sound.
  random(random) {
    const piece = (): string => random.pick([...SOUNDS, ...SOUNDS, ...SOUNDS, "a", "y", "e", "wo", "m", "z"]);
    return [random.array(random.size(1, 100, 3), () => random.array(random.size(1, 10, 5), piece).join(""))];
  },
  // The sounds start with different letters, so a word splits into them in only one way.
  answer: ({ babbling }) => babbling.filter(isSayable).length,
  cases: [
    {
      en: "taking one sound out would leave another",
      ko: "발음 하나를 지우면 다른 발음이 생김",
      make: () => [["yayae", "wyeoo", "mwooa", "amaya"]],
    },
    {
      en: "a sound comes again, but not at once",
      ko: "같은 발음이 떨어져서 다시 나옴",
      make: () => [["yemaye"]],
    },
  ],
});
