import { defineProblem } from "tsjudge";
import { sum } from "../shared/lists.ts";

const MOST_PLAYS = 10_000;

/** The songs of each genre, and its total of plays. */
function shelvesOf(genres: string[], plays: number[]): { songs: number[]; total: number }[] {
  return Array.from(new Set(genres), (genre) => {
    const songs = [...genres.keys()].filter((song) => genres[song] === genre);
    return { songs, total: sum(songs.map((song) => plays[song])) };
  });
}

function genreName(index: number): string {
  return (
    ["pop", "jazz", "rock", "folk"][index % 4] + "abcdefghijklmnopqrstuvwxy".charAt(Math.floor(index / 4) - 1)
  );
}

export default defineProblem({
  title: "베스트앨범",
  level: 3,
  samples: [
    {
      input: [
        ["classic", "pop", "classic", "classic", "pop"],
        [500, 600, 150, 800, 2500],
      ],
      answer: [4, 1, 3, 0],
    },
  ],
  // The statement bounds neither the names nor the plays, so these are modest.
  input(io) {
    const genres = io.json(() => io.rows([1, 10_000], () => io.word([1, 20], "a-zA-Z")));
    const plays = io.json(() => io.ints(genres.length, 1, 10 * MOST_PLAYS));
    io.require(new Set(genres).size < 100, "there are 100 genres or more");
    const totals = shelvesOf(genres, plays).map(({ total }) => total);
    io.require(new Set(totals).size === totals.length, "two genres have the same total");
    return { genres, plays };
  },
  random(random) {
    const [count, kinds] = [random.size(1, 10_000), random.size(1, 99, 4)];
    const genres = random.ints(count, 0, kinds - 1).map(genreName);
    const plays = random.ints(count, 1, MOST_PLAYS);
    const totals = new Set<number>();
    for (const shelf of shelvesOf(genres, plays)) {
      for (; totals.has(shelf.total); shelf.total++) plays[shelf.songs[0]]++;
      totals.add(shelf.total);
    }
    return [genres, plays];
  },
  // Sorting is stable, so of two songs played equally often the earlier stays first.
  answer: ({ genres, plays }) =>
    shelvesOf(genres, plays)
      .toSorted((a, b) => b.total - a.total)
      .flatMap(({ songs }) => songs.toSorted((a, b) => plays[b] - plays[a]).slice(0, 2)),
  cases: [
    {
      en: "a genre wins by songs that are not on the album",
      ko: "앨범에 실리지 않는 곡 덕분에 앞서는 장르",
      make: () => [
        ["pop", "jazz", "jazz", "jazz"],
        [5, 2, 2, 2],
      ],
    },
  ],
});
