// BOJ 1780: cut a -1/0/1 sheet into ninths until each piece has one value, and count the pieces. O(N²).
import { countPieces } from "../lib/pieces.ts";
import { readInt } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

for (const count of countPieces({ size: readInt(), parts: 3, lowest: -1, highest: 1 })) print(count);
