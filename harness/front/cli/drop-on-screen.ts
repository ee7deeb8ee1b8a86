// Drops a generated input that failed but is not legal.
import { remove } from "../../base/files/disk.ts";
import { loadCasesFile } from "../../problem/cases/cases-file.ts";
import { KeptInputs } from "../../problem/cases/kept.ts";
import { Fault } from "../../base/core/fault.ts";
import { firstLines } from "../../base/core/text.ts";
import { readText } from "../../base/files/clean-text.ts";
import { statOf } from "../../base/files/disk.ts";
import { shown } from "../../base/files/paths.ts";
import { findCase } from "../../verdict/judge/find-case.ts";
import { indented } from "../report/style.ts";
import { ownFixturesOf } from "../../problem/workspace/fixtures.ts";
import { receiptFor } from "../../problem/workspace/own-work.ts";
import { fileCalled, type Problem } from "../../problem/workspace/problem.ts";
import { outputScreen } from "./terminal.ts";
import { say } from "../../base/core/language.ts";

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
