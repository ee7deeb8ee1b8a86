import { defineProblem, type Random } from "tsjudge";

/** The order at the finish, or nothing if a call is for the leader or a stranger. */
function finish(players: string[], callings: string[]): string[] | undefined {
  const order = [...players];
  const places = new Map(players.map((player, place) => [player, place]));
  for (const called of callings) {
    const place = places.get(called);
    if (!place) return undefined;
    const passed = order[place - 1];
    [order[place - 1], order[place]] = [called, passed];
    places.set(called, place - 1).set(passed, place);
  }
  return order;
}

function drawCallings(random: Random, players: string[]): string[] {
  const order = [...players];
  return random.ints(random.size(2, 1_000_000), 1, order.length - 1).map((place) => {
    [order[place - 1], order[place]] = [order[place], order[place - 1]];
    return order[place - 1];
  });
}

export default defineProblem({
  title: "달리기 경주",
  level: 1,
  samples: [
    {
      input: [
        ["mumu", "soe", "poe", "kai", "mine"],
        ["kai", "kai", "mine", "mine"],
      ],
      answer: ["mumu", "kai", "mine", "soe", "poe"],
    },
  ],
  input(io) {
    const players = io.json(() => io.rows([5, 50_000], () => io.word([3, 10], "a-z", { distinct: true })));
    const isLegal = (calls: string[]): boolean =>
      calls.length >= 2 && calls.length <= 1_000_000 && finish(players, calls) !== undefined;
    const callings = io.json(() => io.built((random) => drawCallings(random, players), isLegal));
    return { players, callings };
  },
  // A map holds each runner's place.
  answer: ({ players, callings }) => finish(players, callings),
});
