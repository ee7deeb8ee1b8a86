// The values are still text when they are sorted.
// verdict: WA on two-digits
import { allWords } from "../../_shared/input.ts";

const [, k, ...words] = allWords();
console.log(words.toSorted()[Number(k) - 1]);
