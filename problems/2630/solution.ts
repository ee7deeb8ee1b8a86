// BOJ 2630: cut a 0/1 sheet into quarters until each piece has one colour, and count the pieces. O(N²).
import { countPieces } from "../lib/pieces.ts";
import { readInt } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

for (const count of countPieces({ size: readInt(), parts: 2, lowest: 0, highest: 1 })) print(count);
