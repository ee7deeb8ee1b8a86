// Drafts a cases.ts, asking for what it lacks at a terminal, and says what the draft assumes.
import { join } from "node:path";
import { TEMPLATES, isTemplate } from "../cases/templates.ts";
import { Fault } from "../core/fault.ts";
import { profileOf } from "../core/settings.ts";
import { NoDraft, draftCases, type Outcome } from "../draft/draft.ts";
import { samplesOf } from "../draft/samples.ts";
import { createFile, replaceFile } from "../files/disk.ts";
import { shown } from "../files/paths.ts";
import { parameterNames } from "../kinds/function/signature.ts";
import { indented, labelled } from "../report/style.ts";
import { fileCalled, type Problem } from "../workspace/problem.ts";
import { commandLine, type CommonFlags } from "./call.ts";
import { ask, confirm } from "./prompt.ts";
import { isInteractive, outputScreen } from "./terminal.ts";

function alreadyThere(path: string): Fault {
  return new Fault(`${shown(path)} exists already; nothing was changed. To draft it anew, delete it first.`);
}

/** The problem's cases file, if it is only a template that nobody has touched. Any other is refused. */
function replaceableFile(problem: Problem): string | undefined {
  const existing = fileCalled(problem.folder, "cases");
  if (existing !== undefined && !(existing.endsWith(".ts") && isTemplate(existing)))
    throw alreadyThere(existing);
  return existing;
}

function parametersOf(problem: Problem): (string | undefined)[] | undefined {
  const name = profileOf(problem.settings).function;
  const solution = fileCalled(problem.folder, "solution");
  if (name === undefined) return undefined;
  return solution === undefined ? [] : parameterNames(solution, name);
}

function notesOn({ assumptions, choices, rivals }: Outcome): string[] {
  const assumed =
    assumptions.length === 1
      ? ` ${assumptions[0]}.`
      : `\n${assumptions.map((text) => `  ${text}`).join("\n")}`;
  return [
    ...(assumptions.length > 0 ? [`Assumed, as in every sample:${assumed}`] : []),
    ...choices.map((choice) => `Assumed: ${choice}`),
    ...(rivals.length > 0
      ? [
          `The samples also fit a less likely shape. For it, delete the file and pass --shape and its number:\n${rivals.join("\n")}`,
        ]
      : []),
  ].map((note) => labelled("note", note));
}

export async function casesOnScreen(
  problem: Problem,
  ranges: string[] = [],
  flags: CommonFlags & { shape?: number } = {},
): Promise<void> {
  const path = replaceableFile(problem) ?? join(problem.folder, "cases.ts");
  const screen = outputScreen();
  const outcome = await draftCases({
    samples: samplesOf(problem),
    ranges,
    shape: flags.shape,
    parameters: parametersOf(problem),
    person: isInteractive() ? { tell: (text) => screen.print(text), ask, confirm } : undefined,
  }).catch((error: unknown) => {
    if (!(error instanceof NoDraft)) throw error;
    throw new Fault(
      `${error.message}\nNothing was written. To write ${shown(path)} yourself, start from this:\n\n${indented(TEMPLATES.cases.trimEnd(), "  ")}`,
    );
  });

  // The questions may have taken a while, so the file is looked for again.
  if (replaceableFile(problem)) replaceFile(path, outcome.text);
  else if (!createFile(path, outcome.text)) throw alreadyThere(path);
  const lines = [
    ...(outcome.reading === undefined ? [] : [outcome.reading]),
    `Created ${shown(path)}`,
    ...notesOn(outcome),
    "If the statement has other rules, such as distinct values, add them there. To try the limits:",
    `  ${commandLine("stress", [problem.id], flags)}`,
  ];
  screen.print(lines.join("\n"));
}
