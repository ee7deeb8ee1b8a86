// The suffix array of a word, and then its common prefixes.
import { readWord } from "../../../problems/lib/reader.ts";
import { lcpArray, suffixArray } from "../../../problems/lib/strings/suffix-array.ts";
import { printInts } from "../../../problems/lib/writer.ts";

const text = readWord();
const suffixes = suffixArray(text);
printInts(suffixes);
printInts(lcpArray(text, suffixes));
