// The smallest block that it knows is 2 x 2.
// verdict: RE on single-0, single-1
import { allWords } from "../../_shared/input.ts";

function compress(rows: string[]): string {
  const half = rows.length / 2;
  const quarters = (): string[][] =>
    [rows.slice(0, half), rows.slice(half)].flatMap((band) => [
      band.map((row) => row.slice(0, half)),
      band.map((row) => row.slice(half)),
    ]);
  const inner = rows.length === 2 ? rows.join("") : quarters().map(compress).join("");
  return /^(0000|1111)$/.test(inner) ? inner[0] : `(${inner})`;
}

console.log(compress(allWords().slice(1)));
