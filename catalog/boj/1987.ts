import { defineProblem } from "tsjudge";
import { SIDES } from "../shared/grids.ts";

export default defineProblem({
  title: "알파벳",
  level: "Gold",
  timeLimitMs: 2000,
  memoryLimitMb: 256,
  samples: [
    { input: "2 4\nCAAB\nADCB", answer: "3" },
    { input: "3 6\nHFDFFB\nAJHGDH\nDGAGEH", answer: "6" },
    { input: "5 5\nIEFCJ\nFHFKC\nFFALF\nHFGCF\nHMCHH", answer: "10" },
  ],
  input: (io) =>
    io.grid(io.size(1, 20, { name: "R", small: 6 }), io.size(1, 20, { name: "C", small: 6 }), "A-Z"),
  // Tries every walk, with its letters as a bit mask, until one has all the letters.
  answer(board) {
    const most = new Set(board.join("")).size;
    let best = 0;
    const walk = (row: number, column: number, used: number, length: number): void => {
      if (best === most || row < 0 || row >= board.length || column < 0 || column >= board[0].length) return;
      const letter = 1 << (board[row].charCodeAt(column) - 65);
      if (used & letter) return;
      best = Math.max(best, length);
      for (const side of SIDES) walk(row + side[0], column + side[1], used | letter, length + 1);
    };
    walk(0, 0, 0, 1);
    return best;
  },
  cases: [
    {
      en: "the walk takes all 26 letters",
      ko: "알파벳 26개를 모두 지남",
      make: () => ["2 13", "ABCDEFGHIJKLM", "ZYXWVUTSRQPON"],
    },
  ],
});
