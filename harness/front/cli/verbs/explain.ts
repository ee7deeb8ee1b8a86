import { once } from "node:events";
import { join } from "node:path";
import type { Command } from "commander";
import { Fault } from "../../../base/core/fault.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { PAGE_MARK, explain, pageOf } from "../../../tools/explain/explain.ts";
import { chooseProgram, variantNames } from "../../../tools/explain/subject.ts";
import { WORDS, type Words } from "../../../tools/explain/words.ts";
import { writeOutput } from "../../../base/files/disk.ts";
import { shown, userPath } from "../../../base/files/paths.ts";
import { explanationText } from "../../report/trace-view.ts";
import { fixturesOf } from "../../../problem/workspace/fixtures.ts";
import type { Problem } from "../../../problem/workspace/problem.ts";
import { commandLine, readFlagFile, type SolutionFlags } from "../call.ts";
import { ID_OR_FILE, SOLUTION } from "../flags.ts";
import { chooseSubject } from "../choose.ts";
import { readInput } from "../prompt.ts";
import { errorScreen, outputScreen } from "../terminal.ts";
import { isKorean } from "../../../base/core/language.ts";

const LARGEST_INPUT_MB = 16;
const PIPE_WAIT_MS = 1000;

interface Flags extends SolutionFlags {
  input?: string;
  out?: string;
  library?: boolean;
}

/** Some terminals and editors look like a pipe that never ends. */
async function isPiped(words: Words): Promise<boolean> {
  if (process.stdin.isTTY) return false;
  try {
    await once(process.stdin, "readable", { signal: AbortSignal.timeout(PIPE_WAIT_MS) });
    return true;
  } catch {
    process.stdin.destroy();
    errorScreen().print(words.nothingPiped);
    return false;
  }
}

/** Nothing if the problem is to supply it. A file with no fixtures takes its input as `try` does. */
async function givenInput(problem: Problem, { input }: Flags, words: Words): Promise<string | undefined> {
  const { isLone, outside } = problem;
  if (input !== undefined)
    return readFlagFile("--input", input, LARGEST_INPUT_MB, "explain is for small inputs.");
  if ((isLone || outside) && fixturesOf(problem).length === 0) return readInput();
  return ((await isPiped(words)) && (await readInput())) || undefined;
}

function pagePath({ id, isLone, workspace }: Problem, { out }: Flags): string {
  if (out !== undefined) return userPath(out);
  return isLone ? userPath(`${id}.html`) : join(workspace.root, "dist", `${id}.html`);
}

export function declare(command: Command): void {
  command
    .description("show a run's recursion, here and as a web page")
    .argument(...ID_OR_FILE)
    .argument("[variant]", 'a name from variants/, or "solution" (default: the textbook method)')
    .option(...SOLUTION)
    .option("--input <file>", "a small input (default: piped, the picture's, a kept one, or a sample)")
    .option("--library", "trace into problems/lib too")
    .option("--out <file>", "where to write the page (default: dist/<id>.html)");
}

export async function main(
  id: string | undefined,
  variant: string | undefined,
  flags: Flags,
): Promise<ExitCode> {
  const { problem, solution } = chooseSubject(id, flags);
  if (variant !== undefined && solution !== undefined)
    throw new Fault(`Name a variant or ${flags.solution === undefined ? "a file" : "--solution"}, not both.`);
  const source = solution ?? chooseProgram(problem, variant);
  const screen = outputScreen();
  const words = WORDS[isKorean() ? "ko" : "en"];
  const input = await givenInput(problem, flags, words);
  const explanation = await explain(problem, source, { input, library: flags.library });

  const text = await explanationText(explanation);
  const page = pagePath(problem, flags);
  writeOutput(page, await pageOf(explanation, isKorean()), PAGE_MARK);
  screen.print(text);
  const others = variant === undefined && solution === undefined ? variantNames(problem).slice(1) : [];
  if (others.length > 0)
    screen.print(words.alsoHere(others.join(", "), commandLine("explain", [problem.id, others[0]], flags)));
  screen.print(words.open(shown(page)));
  return explanation.failure ? 1 : 0;
}
