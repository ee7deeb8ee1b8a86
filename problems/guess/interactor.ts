import { defineInteractor } from "tsjudge";

export default defineInteractor(({ input, output, send }) => {
  const secret = input.int();
  for (let guesses = 1; guesses <= 10; guesses++) {
    const guess = output.int(1, 1000);
    send(guess < secret ? "higher" : guess > secret ? "lower" : "correct");
    if (guess === secret) return true;
  }
  return "more than 10 guesses";
});
