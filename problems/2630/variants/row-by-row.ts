// The solution's joining of pieces, with no recursion and one row in memory: lib/pieces.ts says how. O(N²).
import { countPieces } from "../../lib/pieces.ts";
import { readInt } from "../../lib/reader.ts";
import { printAll } from "../../lib/writer.ts";

printAll(countPieces({ size: readInt(), parts: 2, lowest: 0, highest: 1 }));
