// Drafts a cases.ts, asking for what it lacks at a terminal, and says what the draft assumes.
import { join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { profileOf } from "../../base/core/settings.ts";
import type { Person } from "../../tools/draft/dialogue.ts";
import { draftCases, type Drafted } from "../../tools/draft/draft.ts";
import { headerIn, type DraftHeader } from "../../tools/draft/header.ts";
import { NoDraft } from "../../tools/draft/layout.ts";
import { ruleText, ruleWithMeaning } from "../../tools/draft/rules.ts";
import { samplesOf } from "../../tools/draft/samples.ts";
import { createFile, replaceFile } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import { parameterNames } from "../../problem/kinds/function/signature.ts";
import { indented, labelled } from "../report/style.ts";
import { fileCalled, type Problem } from "../../problem/workspace/problem.ts";
import { problemCommand, readFlagFile, type CommonFlags } from "./call.ts";
import { ask, confirm } from "./prompt.ts";
import { isInteractive, outputScreen } from "./terminal.ts";
import { TEMPLATES, isTemplate } from "../../problem/workspace/templates.ts";

const LARGEST_STATEMENT_MB = 1;

function alreadyThere(path: string): Fault {
  return new Fault(
    `${shown(path)} exists already; nothing was changed. It is not a draft as \`cases\` left it, so to draft it anew, delete it first.`,
  );
}

/** The problem's cases file, if it is a template or a draft that nobody has touched. Any other is refused. */
function replaceableFile(problem: Problem): { path: string; header?: DraftHeader } | undefined {
  const path = fileCalled(problem.folder, "cases");
  if (path === undefined) return undefined;
  const header = headerIn(path);
  if (!path.endsWith(".ts") || (header?.isEdited ?? !isTemplate(path))) throw alreadyThere(path);
  return { path, header };
}

export function personAtTerminal(): Person | undefined {
  return isInteractive() ? { tell: (text) => outputScreen().print(text), ask, confirm } : undefined;
}

export function parametersOf(problem: Problem): (string | undefined)[] | undefined {
  const name = profileOf(problem.settings).function;
  const solution = problem.solution ?? fileCalled(problem.folder, "solution");
  if (name === undefined) return undefined;
  return solution === undefined ? [] : parameterNames(solution, name);
}

function notesOn({ assumed, rules, rivals = [] }: Drafted): string[] {
  const notes: [string, string[]][] = [
    ["Assumed, as in every sample:", assumed.map((text) => `  ${text}`)],
    ["Left free, though every sample has it:", rules.open.map((rule) => `  ${ruleWithMeaning(rule)}`)],
    ["The samples also fit a less likely shape. For it, pass --shape and its number:", rivals],
  ];
  return notes.flatMap(([heading, lines]) =>
    lines.length > 0 ? labelled("note", [heading, ...lines].join("\n")) : [],
  );
}

export async function casesOnScreen(
  problem: Problem,
  words: string[] = [],
  flags: CommonFlags & { shape?: number; statement?: string } = {},
): Promise<void> {
  const existing = replaceableFile(problem);
  const path = existing?.path ?? join(problem.folder, "cases.ts");
  const draft = await draftCases({
    inputs: samplesOf(problem),
    words,
    statement:
      flags.statement &&
      readFlagFile(
        "--statement",
        flags.statement,
        LARGEST_STATEMENT_MB,
        "Save only its section on the input.",
      ),
    shape: flags.shape,
    parameters: parametersOf(problem),
    earlier: existing?.header,
    person: personAtTerminal(),
  }).catch((error: unknown) => {
    if (!(error instanceof NoDraft)) throw error;
    const start = `To write ${shown(path)} yourself, start from this:\n\n${indented(TEMPLATES.cases.trimEnd(), "  ")}`;
    throw new Fault(`${error.message}\nNothing was written.${existing?.header ? "" : ` ${start}`}`);
  });

  // The questions may have taken a while, so the file is looked for again.
  if (replaceableFile(problem)) replaceFile(path, draft.text);
  else if (!createFile(path, draft.text)) throw alreadyThere(path);
  const example = draft.rules.open.map(ruleText).at(0) ?? "NAME:RULE";
  const lines = [
    ...draft.reading,
    `${existing?.header ? "Redid" : "Created"} ${shown(path)}`,
    ...notesOn(draft),
    `To add a rule of the statement's${draft.rules.assumed.length > 0 ? ", or lift one with NAME:no-RULE" : ""}:`,
    `  ${problemCommand("cases", problem, [example], flags)}`,
    "To try the limits:",
    `  ${problemCommand("stress", problem, [], flags)}`,
  ];
  outputScreen().print(lines.join("\n"));
}
