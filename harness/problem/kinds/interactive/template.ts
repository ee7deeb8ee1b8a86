export const INTERACTOR_TEMPLATE = `import { defineInteractor } from "tsjudge";

// The judge's side of the dialogue. A case is a .in file with what the judge knows and the solution does not.
// This example is a guessing game: fit it to the problem.
// Until this file is edited, the problem counts as having no interactor.
export default defineInteractor(({ input, output, send }) => {
  const secret = input.int();
  for (let guesses = 1; guesses <= 10; guesses++) {
    const guess = output.int(1, 1000);
    send(guess < secret ? "higher" : guess > secret ? "lower" : "correct");
    if (guess === secret) return true;
  }
  return "more than 10 guesses";
});
`;
