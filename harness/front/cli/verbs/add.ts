import type { Command } from "commander";
import { exitCodeOf, type ExitCode } from "../../../base/core/verdict.ts";
import { readFlagFile, type CommonFlags } from "../call.ts";
import { ID } from "../flags.ts";
import { chooseProblem } from "../choose.ts";
import { judgeOnScreen } from "./judge.ts";
import { isShippedTemplate, solutionsIn } from "../../../problem/workspace/solution.ts";
import { buildOracle, withAnswer } from "../../../problem/cases/oracle.ts";
import { Fault } from "../../../base/core/fault.ts";
import { firstLines } from "../../../base/core/text.ts";
import { cleanText } from "../../../base/files/clean-text.ts";
import { shown } from "../../../base/files/paths.ts";
import { nameParameters } from "../../../tools/import/start.ts";
import { kindOf } from "../../../problem/kinds/kind-of.ts";
import type { Examples, Kind } from "../../../problem/kinds/kind.ts";
import { block, labelled } from "../../report/style.ts";
import { FixtureStore } from "../../../problem/workspace/fixture-store.ts";
import type { Problem } from "../../../problem/workspace/problem.ts";
import { askText, confirm, readInput } from "../prompt.ts";
import { isInteractive, outputScreen } from "../terminal.ts";
import { say } from "../../../base/core/language.ts";

export interface AddFlags {
  input?: string;
  answer?: string;
}

const plainPaste = (): NonNullable<Kind["paste"]> => ({
  request: say.pasteInput`Paste the input`,
  read: (input: string, answer?: string): Examples => ({ cases: [{ input, answer }], notes: [] }),
});

async function obtainInput(request: string): Promise<string> {
  const input = await readInput(request);
  if (input === "")
    throw new Fault(
      "No input was given, so nothing was added. For an empty input, name an empty file with --input.",
    );
  return input;
}

async function obtainAnswer(problem: Problem, input: string): Promise<string> {
  const oracle = await buildOracle(problem, input.length < 10_000 ? "small" : "large");
  const request = oracle
    ? say.pasteAnswerOrNot`Paste the answer (or nothing, for the ${oracle.role}'s)`
    : say.pasteAnswer`Paste the answer`;
  let typed = isInteractive() ? await askText(request) : "";
  if (isInteractive() && !oracle && typed.trim() === "")
    typed = await askText(say.mustPasteAnswer`There is no brute.ts to supply one. Paste the answer`);
  if (typed.trim() !== "") return typed;

  if (!oracle)
    throw new Fault(
      `No answer was given and ${shown(problem.folder)} has no brute.ts to supply one, so nothing was added. Use --answer FILE.`,
    );
  const answer = await withAnswer(oracle, { text: input }, cleanText);
  outputScreen().print(block(say.oracleAnswers`${oracle.part.label} answers`, firstLines(answer, 10)));
  if (isInteractive() && !(await confirm(say.useThisAnswer`Use this answer?`)))
    throw new Fault(say.nothingAdded`Nothing was added.`);
  return answer;
}

async function obtainExamples(problem: Problem, files: AddFlags): Promise<Examples> {
  const { paste = plainPaste(), needsAnswer } = await kindOf(problem);
  const text =
    files.input === undefined ? await obtainInput(paste.request) : readFlagFile("--input", files.input);
  if (files.answer !== undefined) return paste.read(text, readFlagFile("--answer", files.answer));
  const examples = paste.read(text);
  const [{ input, answer }] = examples.cases;
  return needsAnswer && answer === undefined
    ? paste.read(text, await obtainAnswer(problem, input))
    : examples;
}

/** Returns the names of the cases, whether they are new or were there already. It does not judge them. */
export async function addOnScreen(problem: Problem, files: AddFlags = {}): Promise<string[]> {
  const examples = await obtainExamples(problem, files);
  const { cases, notes } = examples;
  const screen = outputScreen();
  for (const note of notes) screen.print(labelled("note", note));
  const named = nameParameters(problem, examples);
  if (named) screen.print(say.gaveParameters`Gave ${shown(named)} the table's parameters.`);
  const store = new FixtureStore(problem);
  return cases.map(({ input, answer }) => {
    const { name, added, inputPath, contradicts } = store.addText(store.nextName("my"), input, answer);
    screen.print(
      added
        ? say.added`Added ${shown(inputPath)}${answer === undefined ? "" : say.andAnswer` and its answer`}.`
        : say.alreadyAdded`That case is already there, as ${name}; nothing was added.`,
    );
    if (contradicts)
      screen.print(
        labelled(
          "warning",
          say.contradicts`${contradicts} has the same input but another answer. Both are kept.`,
        ),
      );
    return name;
  });
}

export function declare(command: Command): void {
  command
    .description("add a case, pasted or from files, and judge it")
    .argument(...ID)
    .option("--input <file>", "the input, or a function's table of examples (default: pasted or piped)")
    .option("--answer <file>", "its answer (default: pasted, or the brute force's)");
}

export async function main(id: string | undefined, flags: CommonFlags & AddFlags): Promise<ExitCode> {
  const problem = chooseProblem(id, flags);
  const names = await addOnScreen(problem, flags);
  const solution = problem.solution ?? solutionsIn(problem.folder).at(0);
  if (solution !== undefined && isShippedTemplate(solution)) return 0;
  return exitCodeOf((await judgeOnScreen(problem, { only: (name) => names.includes(name) })).verdict);
}
