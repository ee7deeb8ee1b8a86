// It assumes that the sheet is at least 3 x 3.
// verdict: RE on single
import { countPieces } from "../../lib/pieces.ts";
import { readInt } from "../../lib/reader.ts";

console.log(countPieces({ size: Math.max(3, readInt()), parts: 3, lowest: -1, highest: 1 }).join("\n"));
