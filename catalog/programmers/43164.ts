import { defineProblem, type Random } from "tsjudge";
import { shuffled } from "../shared/choices.ts";
import { byText } from "../shared/lists.ts";

const CODES = ["ICN", "AAA", "AAB", "ABA", "BOO", "ICA", "JFK", "SFO", "ZZZ"];

/** Hierholzer's walk: take the first ticket left, and write an airport down once none leaves it. */
function routeOf(tickets: string[][]): string[] {
  const unused = tickets.toSorted((a, b) => byText(a[1], b[1]));
  const route: string[] = [];
  const visit = (airport: string): void => {
    const firstLeaving = (): number => unused.findIndex(([from]) => from === airport);
    while (firstLeaving() >= 0) visit(unused.splice(firstLeaving(), 1)[0][1]);
    route.unshift(airport);
  };
  visit("ICN");
  return route;
}

function ticketsOf(route: string[]): string[][] {
  return route.slice(1).map((to, leg) => [route[leg], to]);
}

function isLegal(tickets: string[][]): boolean {
  const airports = [...new Set(tickets.flat())];
  return (
    airports.length >= 3 &&
    airports.every((code) => /^[A-Z]{3}$/.test(code)) &&
    String(ticketsOf(routeOf(tickets)).map(String).sort()) === String(tickets.map(String).sort())
  );
}

// The statement allows 10,000 airports, but the judge accepts trying every route, so its tests are tiny.
function trip(random: Random): string[][] {
  const airports = CODES.slice(0, random.int(3, CODES.length));
  const route = ["ICN"];
  for (let legs = random.size(2, 12, 8); legs > 0; legs--)
    route.push(random.pick(airports.filter((code) => code !== route.at(-1))));
  return shuffled(random, ticketsOf(route));
}

export default defineProblem({
  title: "여행경로",
  level: 3,
  samples: [
    {
      input: [
        [
          ["ICN", "JFK"],
          ["HND", "IAD"],
          ["JFK", "HND"],
        ],
      ],
      answer: ["ICN", "JFK", "HND", "IAD"],
    },
    {
      input: [
        [
          ["ICN", "SFO"],
          ["ICN", "ATL"],
          ["SFO", "ATL"],
          ["ATL", "ICN"],
          ["ATL", "SFO"],
        ],
      ],
      answer: ["ICN", "ATL", "ICN", "SFO", "ATL", "SFO"],
    },
  ],
  input: (io) => ({ tickets: io.json(() => io.built(trip, isLegal)) }),
  answer: ({ tickets }) => routeOf(tickets),
  cases: [
    {
      en: "the alphabetically first ticket is a dead end",
      ko: "알파벳 순으로 앞선 항공권이 막다른 길",
      make: () => [ticketsOf(["ICN", "JFK", "ICN", "AAA"])],
    },
    {
      en: "the same ticket twice",
      ko: "같은 항공권이 두 장",
      make: () => [ticketsOf(["ICN", "AAA", "ICN", "AAA", "JFK"])],
    },
  ],
});
