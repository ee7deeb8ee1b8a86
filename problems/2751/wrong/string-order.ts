// sort() with no comparator compares text, so 10 comes before 9.
// verdict: WA on two-digits, negatives
import { allWords } from "../../_shared/input.ts";

console.log(allWords().slice(1).toSorted().join("\n"));
