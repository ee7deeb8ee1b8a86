import { buildOracle, withAnswer } from "../cases/oracle.ts";
import { Fault } from "../core/fault.ts";
import { firstLines } from "../core/text.ts";
import { exitCodeOf, type ExitCode } from "../core/verdict.ts";
import { cleanText } from "../files/clean-text.ts";
import { shown } from "../files/paths.ts";
import { block, labelled } from "../report/style.ts";
import { FixtureStore } from "../workspace/fixture-store.ts";
import { type Problem } from "../workspace/problem.ts";
import { readFlagFile } from "./call.ts";
import { judgeOnScreen } from "./judge-on-screen.ts";
import { askText, confirm, readPiped } from "./prompt.ts";
import { isInteractive, outputScreen } from "./terminal.ts";

const LARGEST_FILE_MB = 256;

function readCaseFile(flag: string, typed: string): string {
  return readFlagFile(flag, typed, LARGEST_FILE_MB, "Use the verb `import` for it.");
}

async function obtainInput(file: string | undefined): Promise<string> {
  if (file !== undefined) return readCaseFile("--input", file);
  const input = process.stdin.isTTY ? await askText("Paste the input") : await readPiped();
  if (input === "")
    throw new Fault(
      "No input was given, so nothing was added. For an empty input, name an empty file with --input.",
    );
  return input;
}

async function obtainAnswer(problem: Problem, input: string, file: string | undefined): Promise<string> {
  if (file !== undefined) return readCaseFile("--answer", file);
  const oracle = await buildOracle(problem, input.length < 10_000 ? "small" : "large");
  const request = oracle ? "Paste the answer (or nothing, for the brute force's)" : "Paste the answer";
  let typed = isInteractive() ? await askText(request) : "";
  if (isInteractive() && !oracle && typed.trim() === "")
    typed = await askText("There is no brute.ts to supply one. Paste the answer");
  if (typed.trim() !== "") return typed;

  if (!oracle)
    throw new Fault(
      `No answer was given and ${shown(problem.folder)} has no brute.ts to supply one, so nothing was added. Use --answer FILE.`,
    );
  const answer = await withAnswer(oracle, { text: input }, cleanText);
  outputScreen().print(block(`${shown(oracle.program.source)} answers`, firstLines(answer, 10)));
  if (isInteractive() && !(await confirm("Use this answer?"))) throw new Fault("Nothing was added.");
  return answer;
}

export async function addOnScreen(
  problem: Problem,
  files: { input?: string; answer?: string } = {},
): Promise<ExitCode> {
  const input = await obtainInput(files.input);
  const answer = await obtainAnswer(problem, input, files.answer);

  const store = new FixtureStore(problem);
  const stored = store.addText(store.nextName("my"), input, answer);
  const screen = outputScreen();
  screen.print(
    stored.added
      ? `Added ${shown(stored.inputPath)} and its answer.`
      : `That case is already there, as ${stored.name}; nothing was added.`,
  );
  if (stored.contradicts)
    screen.print(
      labelled("warning", `${stored.contradicts} has the same input but another answer. Both are kept.`),
    );
  return exitCodeOf((await judgeOnScreen(problem, { only: (name) => name === stored.name })).verdict);
}
