import { defineProblem, type Random } from "tsjudge";
import { listOf } from "../shared/lists.ts";
import { nameOf } from "../shared/names.ts";

const FIRST_BOOK =
  "Bulbasaur Ivysaur Venusaur Charmander Charmeleon Charizard Squirtle Wartortle Blastoise " +
  "Caterpie Metapod Butterfree Weedle Kakuna Beedrill Pidgey Pidgeotto Pidgeot Rattata Raticate " +
  "Spearow Fearow Ekans Arbok Pikachu Raichu";

/** A capital comes first, and in some names last too. */
function drawName(random: Random, serial: number): string {
  return random.pick("ABZ") + nameOf(serial) + random.pick(["", "", "", "F"]);
}

export default defineProblem({
  title: "나는야 포켓몬 마스터 이다솜",
  level: "Silver",
  timeLimitMs: 2000,
  memoryLimitMb: 256,
  samples: [
    {
      input: `26 5\n${FIRST_BOOK.replaceAll(" ", "\n")}\n25\nRaichu\n3\nPidgey\nKakuna`,
      answer: "Pikachu\n26\nVenusaur\n16\n14",
    },
  ],
  input(io) {
    const [n, m] = ["N", "M"].map((name) => io.size(1, 100_000, { name }));
    const names = io.rows(n, () => io.word([2, 20], "a-zA-Z", { distinct: true }));
    const askable = [...names, ...listOf(n, (index) => index + 1)];
    return { names, questions: io.rows(m, () => io.oneOf(askable)) };
  },
  random(random) {
    const [n, m] = [random.size(1, 100_000), random.size(1, 100_000)];
    const names = random.distinct(n, 0, 26 ** 9).map((serial) => drawName(random, serial));
    const questions = random.ints(m, 1, n).map((number) => random.pick([number, names[number - 1]]));
    return [[n, m], ...names, ...questions];
  },
  answer({ names, questions }) {
    const numbers = new Map(names.map((name, index) => [name, index + 1]));
    return questions.map((asked) => (typeof asked === "number" ? names[asked - 1] : numbers.get(asked)));
  },
});
