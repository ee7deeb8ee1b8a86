import { basename, join } from "node:path";
import type { Command } from "commander";
import { asHelper } from "../../compile/build.ts";
import { bundle } from "../../compile/bundler.ts";
import { Fault } from "../../core/fault.ts";
import { languageOf } from "../../core/languages.ts";
import { firstLines } from "../../core/text.ts";
import { counted } from "../../core/units.ts";
import type { ExitCode } from "../../core/verdict.ts";
import { PAGE_MARK, pageHtml } from "../../explain/html.ts";
import { recordTrace } from "../../explain/record.ts";
import {
  chooseProgram,
  defaultInput,
  loadPicture,
  variantNames,
  type PictureFile,
} from "../../explain/subject.ts";
import { MOST_CALLS, MOST_HELPER_CALLS } from "../../explain/trace.ts";
import { writeOutput } from "../../files/output-file.ts";
import { shown, userPath } from "../../files/paths.ts";
import { openTrial } from "../../judge/trial.ts";
import { accountText } from "../../report/account.ts";
import { block, labelled, paint } from "../../report/style.ts";
import { stepsText, treeText } from "../../report/trace-view.ts";
import { commandLine, chooseProblem, readFlagFile, solutionOptions, type SolutionFlags } from "../call.ts";
import { ID, SOLUTION } from "../flags.ts";
import { outputScreen } from "../terminal.ts";

const LARGEST_INPUT_MB = 16;
const PICTURE_TIMEOUT_MS = 10_000;

/** A picture may decline an input; the tree is then shown alone. */
async function accepting(picture: PictureFile | undefined, input: string): Promise<PictureFile | undefined> {
  try {
    await picture?.guard(PICTURE_TIMEOUT_MS, () => picture.exported.start(input));
    return picture;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    outputScreen().print(
      labelled(
        "note",
        `No picture for this input: ${error.message.split("\n")[0].replace(/^(.*?: )?Error: /, "")}`,
      ),
    );
    return undefined;
  }
}

export function declare(command: Command): void {
  command
    .description("show a run's recursion, here and as a web page")
    .argument(...ID)
    .argument("[variant]", 'a name from variants/, or "solution" (default: the textbook method)')
    .option(...SOLUTION)
    .option("--input <file>", "a small input (default: the picture's, a sample, or the smallest fixture)")
    .option("--out <file>", "where to write the page (default: dist/<id>.html)");
}

export async function main(
  id: string,
  variant: string | undefined,
  flags: SolutionFlags & { input?: string; out?: string },
): Promise<ExitCode> {
  const problem = chooseProblem(id, flags);
  const { workspace } = problem;
  if (variant !== undefined && flags.solution !== undefined)
    throw new Fault("Name a variant or --solution, not both.");
  const source = solutionOptions(flags).solution ?? chooseProgram(problem, variant);
  if (languageOf(source) !== "node")
    throw new Fault(`explain traces TypeScript and JavaScript only, not ${shown(source)}.`);

  const ownPicture = await loadPicture(problem, source);
  const input =
    flags.input === undefined
      ? await defaultInput(problem, ownPicture)
      : readFlagFile("--input", flags.input, LARGEST_INPUT_MB, "explain is for small inputs.");
  const picture = await accepting(ownPicture, input);
  const trial = await openTrial(problem, { solution: source });
  const title = `${[problem.id, problem.settings.title].filter(Boolean).join(" ")} · ${basename(source)}`;
  const trace = await recordTrace(
    trial,
    title,
    input,
    picture?.exported.helpers ?? [],
    (failure) => `${failure.verdict}: ${accountText(failure)}`,
  );

  const screen = outputScreen();
  const steps = await (picture
    ? picture.guard(PICTURE_TIMEOUT_MS, () => stepsText(screen, trace, picture.exported))
    : stepsText(screen, trace, undefined));
  const out =
    flags.out === undefined ? join(workspace.root, "dist", `${problem.id}.html`) : userPath(flags.out);
  const pictureCode = picture && (await asHelper(bundle(picture.program.source, "page"))).code;
  writeOutput(out, pageHtml(trace, pictureCode, screen.korean), PAGE_MARK);

  const heading = (text: string): string => paint("bold", text);
  screen.print(
    [
      heading(title),
      block("input", firstLines(input, 10)),
      treeText(trace) || "No function recursed on this input.",
      "",
      heading("Steps"),
      steps,
      "",
    ].join("\n"),
  );
  if (trace.cut) {
    screen.print(
      labelled(
        "note",
        `The trace was cut at its limit of ${counted(MOST_CALLS, "call")} (or ${counted(MOST_HELPER_CALLS, "helper call")}). Name a smaller input with --input.`,
      ),
    );
  }
  if (trace.failure !== undefined) screen.print(labelled("error", trace.failure));
  const names = variantNames(problem);
  if (variant === undefined && flags.solution === undefined && names.length > 1) {
    screen.print(
      `Also here: ${names.slice(1).join(", ")} (${commandLine("explain", [problem.id, names[1]], flags)})`,
    );
  }
  screen.print(`Open ${shown(out)} in a browser to play it.`);
  return trace.failure === undefined ? 0 : 1;
}
