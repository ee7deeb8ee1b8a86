import { Option, type Command } from "commander";
import { Fault } from "../../../base/core/fault.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { readFlagFile, problemCommand, type CommonFlags } from "../call.ts";
import { ID, wholeNumber } from "../flags.ts";
import { chooseProblem } from "../choose.ts";
import { join } from "node:path";
import { profileOf } from "../../../base/core/settings.ts";
import { NoDraft, amended, draftCases, type DraftOrder } from "../../../tools/draft/draft.ts";
import { samplesOf } from "../../../tools/draft/samples.ts";
import { createFile, replaceFile, remove, statOf } from "../../../base/files/disk.ts";
import { shown } from "../../../base/files/paths.ts";
import { parameterNames } from "../../../problem/kinds/function/signature.ts";
import { indented, labelled } from "../../report/style.ts";
import { keepReceipt, receiptFor, ownFixturesOf } from "../../../problem/workspace/fixtures.ts";
import { fileCalled, type Problem } from "../../../problem/workspace/problem.ts";
import { ask, confirm } from "../prompt.ts";
import { isInteractive, outputScreen } from "../terminal.ts";
import { TEMPLATES, isTemplate } from "../../../problem/workspace/templates.ts";
import { say } from "../../../base/core/language.ts";
import { loadCasesFile } from "../../../problem/cases/cases-file.ts";
import { KeptInputs } from "../../../problem/cases/kept.ts";
import { firstLines } from "../../../base/core/text.ts";
import { readText } from "../../../base/files/clean-text.ts";
import { findCase } from "../../../verdict/judge/case-list.ts";

/** A range, an inequality or a rule, and not a path such as C:\boj. */
const NO_ID = /^[^/\\]*([=<≤]|.:[a-z])/;
const LARGEST_STATEMENT_MB = 1;

function alreadyThere(path: string): Fault {
  return new Fault(
    say.casesExist`${shown(path)} exists already; nothing was changed. Edit it, or delete it to draft it anew.`,
  );
}

/** The problem's cases file, if it is a template or a draft that nobody has touched. Any other is refused. */
function replaceableFile(problem: Problem): { path: string; receipt?: string } | undefined {
  const path = fileCalled(problem.folder, "cases");
  if (path === undefined) return undefined;
  const receipt = receiptFor(problem, [path]);
  if (!path.endsWith(".ts") || !(receipt ?? isTemplate(path))) throw alreadyThere(path);
  return { path, receipt };
}

function parametersOf(problem: Problem): (string | undefined)[] | undefined {
  const name = profileOf(problem.settings).function;
  const solution = problem.solution ?? fileCalled(problem.folder, "solution");
  if (name === undefined) return undefined;
  return solution === undefined ? [] : parameterNames(solution, name);
}

export async function casesOnScreen(
  problem: Problem,
  order: DraftOrder = { words: [] },
  flags: CommonFlags = {},
): Promise<void> {
  const screen = outputScreen();
  const { path = join(problem.folder, "cases.ts"), receipt } = replaceableFile(problem) ?? {};
  const whole = receipt ? amended(JSON.parse(receipt) as DraftOrder, order) : order;
  const draft = await draftCases(
    { ...whole, inputs: samplesOf(problem), parameters: parametersOf(problem) },
    isInteractive() ? { tell: (text) => screen.print(text), ask, confirm } : undefined,
  ).catch((error: unknown) => {
    if (!(error instanceof NoDraft)) throw error;
    const start = `To write ${shown(path)} yourself, start from this:\n\n${indented(TEMPLATES.cases.trimEnd(), "  ")}`;
    throw new Fault(`${error.message}\nNothing was written.${receipt ? "" : ` ${start}`}`);
  });

  // The questions may have taken a while, so the file is looked for again.
  if (replaceableFile(problem)) replaceFile(path, draft.text);
  else if (!createFile(path, draft.text)) throw alreadyThere(path);
  keepReceipt(problem, [path], JSON.stringify(draft.order));
  const unread = say.draftUnread`The draft does not keep these. Until you add each and delete it from \`unread\`, no limits count as tried:`;
  const lines = [
    ...draft.reading,
    receipt ? say.redid`Redid ${shown(path)}` : say.created`Created ${shown(path)}`,
    ...(draft.unread.length > 0 ? [labelled("warning", [unread, ...draft.unread].join("\n  "))] : []),
    say.checkDraft`Check it against the statement, then try the limits: ${problemCommand("stress", problem, [], flags)}`,
  ];
  screen.print(lines.join("\n"));
}

const SHOWN_LINES = 12;

/** Deletes the kept input or the fixture from `stress` that is called `typed`, or else the newest. */
export async function dropOnScreen(problem: Problem, typed?: string): Promise<void> {
  const kept = new KeptInputs(problem, await loadCasesFile(problem));
  const savedAt = ({ files }: { files: string[] }): number => statOf(files[0])?.mtimeMs ?? 0;
  const generated = [
    ...kept.names().map((name) => ({ name, files: [kept.pathOf(name)] })),
    ...ownFixturesOf(problem)
      .map(({ name, inputs, answers }) => ({ name, files: [...inputs, ...answers] }))
      .filter(({ name, files }) => receiptFor(problem, files) === name),
  ].toSorted((a, b) => savedAt(b) - savedAt(a));
  const wanted = typed === undefined ? undefined : (await findCase(problem, typed)).name;
  const found = generated.find(({ name }) => name === (wanted ?? name));
  if (!found)
    throw new Fault(
      wanted === undefined
        ? say.nothingToDrop`${problem.id} has no generated input that failed, so nothing was dropped.`
        : `${wanted} is not known to be as tsjudge saved it, so it was not dropped. To be rid of it, delete its files.`,
    );
  const input = readText(found.files[0]);
  kept.forget(input);
  for (const file of found.files) remove(file);
  const screen = outputScreen();
  screen.print(
    say.dropped`Dropped ${shown(found.files[0])}\n${indented(firstLines(input, SHOWN_LINES), "  ")}`,
  );
  const path = fileCalled(problem.folder, "cases");
  if (path)
    screen.print(say.stateTheRule`To keep such inputs out, state the rule that it breaks in ${shown(path)}.`);
}

export function declare(command: Command): void {
  command
    .description("draft cases.ts from the samples and the statement's ranges and rules")
    .argument(...ID)
    .argument(
      "[ranges...]",
      "NAME=MIN..MAX for each value, list or column, in order (default: asked for), and rules such as A:distinct",
    )
    .option("--statement <file>", "take the ranges from the statement's text")
    .option("--shape <n>", "take the nth of the shapes that fit", wholeNumber(1, 9))
    .addOption(
      new Option(
        "--drop [case]",
        "drop a generated input that failed but is illegal (default: the newest)",
      ).conflicts(["statement", "shape"]),
    );
}

export async function main(
  first: string | undefined,
  rest: string[],
  flags: CommonFlags & { shape?: number; statement?: string; drop?: string | true },
): Promise<ExitCode> {
  const lacksId = first !== undefined && NO_ID.test(first);
  const problem = chooseProblem(lacksId ? undefined : first, flags);
  const words = lacksId ? [first, ...rest] : rest;
  const statement =
    flags.statement &&
    readFlagFile("--statement", flags.statement, LARGEST_STATEMENT_MB, "Save only its section on the input.");
  if (flags.drop === undefined) await casesOnScreen(problem, { words, statement, shape: flags.shape }, flags);
  else if (words.length > 0)
    throw new Fault("--drop takes no ranges or rules. Give them in a call of their own.");
  else await dropOnScreen(problem, flags.drop === true ? undefined : flags.drop);
  return 0;
}
