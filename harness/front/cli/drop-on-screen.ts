// Drops a generated input that failed but is not legal.
import { rmSync } from "node:fs";
import { loadCasesFile } from "../../problem/cases/cases-file.ts";
import { KeptInputs } from "../../problem/cases/kept.ts";
import { Fault } from "../../base/core/fault.ts";
import { firstLines } from "../../base/core/text.ts";
import { askRules } from "../../tools/draft/dialogue.ts";
import { draftCases, rulesAgainst, type Drafted } from "../../tools/draft/draft.ts";
import { headerIn, type DraftHeader } from "../../tools/draft/header.ts";
import { rangesSpanning } from "../../tools/draft/layout.ts";
import { ruleText, ruleWithMeaning } from "../../tools/draft/rules.ts";
import { samplesOf } from "../../tools/draft/samples.ts";
import type { InputText } from "../../tools/draft/shape.ts";
import { refusalOf } from "../../tools/draft/try-out.ts";
import { readText } from "../../base/files/clean-text.ts";
import { statOf } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import { findCase } from "../../verdict/judge/find-case.ts";
import { indented } from "../report/style.ts";
import { fixturesOf, isSavedByStress } from "../../problem/workspace/fixtures.ts";
import { fileCalled, type Problem } from "../../problem/workspace/problem.ts";
import { problemCommand, type CommonFlags } from "./call.ts";
import { casesOnScreen, parametersOf, personAtTerminal } from "./cases-on-screen.ts";
import { outputScreen } from "./terminal.ts";

const SHOWN_LINES = 12;

/** Deletes the kept input or the fixture from `stress` that is called `typed`, or else the newest. */
async function drop(problem: Problem, typed: string | undefined): Promise<InputText> {
  const kept = new KeptInputs(problem, await loadCasesFile(problem));
  const savedAt = ({ files }: { files: string[] }): number => statOf(files[0])?.mtimeMs ?? 0;
  const generated = [
    ...kept.names().map((name) => ({ name, files: [kept.pathOf(name)] })),
    ...fixturesOf(problem)
      .filter((pair) => isSavedByStress(pair) && pair.inputs.length > 0)
      .map(({ name, inputs, answers }) => ({ name, files: [...inputs, ...answers] })),
  ].toSorted((a, b) => savedAt(b) - savedAt(a));
  const wanted = typed === undefined ? undefined : (await findCase(problem, typed)).name;
  const found = generated.find(({ name }) => name === (wanted ?? name));
  if (!found)
    throw new Fault(
      wanted === undefined
        ? `${problem.id} has no generated input that failed, so nothing was dropped.`
        : `${wanted} is neither a kept input nor a fixture that stress saved, so it was not dropped.`,
    );
  const [path] = found.files;
  const input = readText(path);
  kept.forget(input);
  for (const file of found.files) rmSync(file, { force: true });
  return { name: shown(path), text: input };
}

/** The draft that the cases file began as. One that was written by hand gets the samples' likeliest shape. */
async function draftBehind(
  problem: Problem,
  earlier: DraftHeader | undefined,
  dropped: InputText,
): Promise<Drafted | undefined> {
  try {
    const [inputs, parameters] = [samplesOf(problem), parametersOf(problem)];
    return await draftCases({
      inputs,
      parameters,
      earlier,
      words: earlier ? [] : rangesSpanning([...inputs, dropped]),
    });
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/** Drops the input, and offers the rules that would keep the generator from making its like again. */
export async function dropOnScreen(problem: Problem, name?: string, flags: CommonFlags = {}): Promise<void> {
  const screen = outputScreen();
  const dropped = await drop(problem, name);
  screen.print(`Dropped ${dropped.name}\n${indented(firstLines(dropped.text, SHOWN_LINES), "  ")}`);
  const path = fileCalled(problem.folder, "cases");
  if (path === undefined) return;
  const header = headerIn(path);
  const draft = await draftBehind(problem, header, dropped);
  if (header && !header.isEdited && draft && refusalOf(draft.code, [dropped]))
    return screen.print(`${shown(path)} forbids it already.`);
  const offers = draft ? rulesAgainst(draft, dropped) : [];
  if (offers.length === 0)
    return screen.print(
      `No rule that \`cases\` knows tells it from the samples. Check the ranges in ${shown(path)}, or state the rule there with io.require.`,
    );
  const heading = "These rules hold in every sample, and forbid it:";
  const person = personAtTerminal();
  if (header?.isEdited === false && person) {
    const chosen = await askRules(
      person,
      heading,
      offers.map(({ rule }) => rule),
      (rules) => rules,
    );
    return chosen.length > 0
      ? casesOnScreen(problem, chosen, flags)
      : screen.print(`${shown(path)} is unchanged, so it may make such an input again.`);
  }
  const isDraft = header?.isEdited === false;
  const ways = offers.map(({ rule, lines }) => {
    const how = isDraft
      ? [problemCommand("cases", problem, [ruleText(rule)], flags)]
      : lines.map((line) => line.trim());
    return `  ${ruleWithMeaning(rule)}\n${indented(how.join("\n"))}`;
  });
  const advice = isDraft
    ? "Run the command of each that the statement promises."
    : `${shown(path)} is your own, so add to it each that the statement promises.`;
  screen.print([heading, ...ways, advice].join("\n"));
}
