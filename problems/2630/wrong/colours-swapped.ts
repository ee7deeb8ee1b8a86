// The pieces of 1 are printed before those of 0.
// verdict: WA
import { countPieces } from "../../lib/pieces.ts";
import { readInt } from "../../lib/reader.ts";

const [white, blue] = countPieces({ size: readInt(), parts: 2, lowest: 0, highest: 1 });
console.log(`${blue}\n${white}`);
