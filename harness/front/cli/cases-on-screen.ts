// Drafts a cases.ts, asking for what it lacks at a terminal, and says what it could not read.
import { join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { profileOf } from "../../base/core/settings.ts";
import { NoDraft, amended, draftCases, type DraftOrder } from "../../tools/draft/draft.ts";
import { samplesOf } from "../../tools/draft/samples.ts";
import { createFile, replaceFile } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import { parameterNames } from "../../problem/kinds/function/signature.ts";
import { indented, labelled } from "../report/style.ts";
import { keepReceipt, receiptFor } from "../../problem/workspace/own-work.ts";
import { fileCalled, type Problem } from "../../problem/workspace/problem.ts";
import { problemCommand, type CommonFlags } from "./call.ts";
import { ask, confirm } from "./prompt.ts";
import { isInteractive, outputScreen } from "./terminal.ts";
import { TEMPLATES, isTemplate } from "../../problem/workspace/templates.ts";
import { say } from "../../base/core/language.ts";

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
