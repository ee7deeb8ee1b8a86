// verdict: WA on highest
// The middle stays in the range, so the last number is never reached.
import { readWord } from "../../lib/reader.ts";
import { print } from "../../lib/writer.ts";

let [low, high] = [1, 1000];
for (let reply = ""; reply !== "correct";) {
  const middle = (low + high) >> 1;
  print(middle);
  reply = readWord();
  if (reply === "higher") low = middle;
  else high = middle;
}
