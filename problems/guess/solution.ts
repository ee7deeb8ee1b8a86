// An interactive problem. Each guess is answered with "higher", "lower" or "correct". Halving the range
// finds any of 1,000 numbers in ten guesses. The reader flushes what was printed before it waits.
import { readWord } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

function search(low: number, high: number): void {
  const middle = (low + high) >> 1;
  print(middle);
  const reply = readWord();
  if (reply === "higher") search(middle + 1, high);
  if (reply === "lower") search(low, middle - 1);
}

search(1, 1000);
