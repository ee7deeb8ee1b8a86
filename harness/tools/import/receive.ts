// Stores a problem that came from the browser, and says what there is to tell the user.
import { say } from "../../base/core/language.ts";
import { statedLimits } from "../../base/core/limits.ts";
import { counted, seconds } from "../../base/core/units.ts";
import { shown } from "../../base/files/paths.ts";
import { FixtureStore } from "../../problem/workspace/fixture-store.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import type { Workspace } from "../../problem/workspace/workspace.ts";
import { adoptSettings } from "./adopt.ts";
import type { Delivery } from "./companion.ts";
import { idForPage, startInteractor, startProblem } from "./start.ts";

export interface Receipt {
  problem: Problem;
  /** One line, such as "[2/5] 4A Watermelon: created problems/4A, 1 new sample, 1 s, 64 MB". */
  summary: string;
  notes: string[];
}

/** Neither the extension nor testcase.ac passes this on. */
export function extraTimeNote(): string {
  return say.checkExtraTime`If the page says 추가 시간 없음, add "extraTime": false to problem.json.`;
}

function storeSamples(problem: Problem, { tests }: Delivery): number {
  const store = new FixtureStore(problem);
  return tests.filter(({ input, output }, index) => store.addText(`sample-${index + 1}`, input, output).added)
    .length;
}

export function receive(workspace: Workspace, delivery: Delivery): Receipt {
  const { settings, batch, usesFiles } = delivery;
  const started = startProblem(workspace, idForPage(workspace, delivery.id, settings), settings);
  const { problem, set, kept } = adoptSettings(started.problem, settings);
  const isNew = started.created.length > 0;
  const { interactive, judge } = problem.settings;
  const added = interactive ? 0 : storeSamples(problem, delivery);

  const notes: string[] = [];
  if (interactive)
    notes.push(
      say.receivedInteractive`This problem is interactive, so its samples are dialogues and were not stored.`,
    );
  const interactor = startInteractor(problem);
  if (interactor)
    notes.push(
      say.fillInteractor`To judge it, fill in ${shown(interactor)} and add cases that hold what the judge knows.`,
    );
  if (usesFiles)
    notes.push(
      say.receivedFiles`This problem reads or writes a named file; tsjudge uses standard input and output only.`,
    );
  if (isNew && judge === "boj") notes.push(extraTimeNote());
  if (set.length > 0) notes.push(say.receivedSettings`problem.json now has the page's ${set.join(", ")}.`);
  if (kept.includes("timeLimitMs") || kept.includes("memoryLimitMb")) {
    const page = statedLimits({ ...problem.settings, ...settings });
    notes.push(
      say.keptLimits`The page says ${seconds(page.timeLimitMs)} and ${page.memoryLimitMb} MB; your limits were kept.`,
    );
  }

  const { timeLimitMs, memoryLimitMb } = statedLimits(problem.settings);
  const place = batch && batch.size > 1 ? `[${batch.number}/${batch.size}] ` : "";
  const title = `${place}${problem.id} ${settings.title}`.replace(/\s/g, " ");
  const facts = [
    isNew
      ? say.receivedNew`created ${shown(problem.folder)}`
      : say.receivedAgain`kept ${shown(problem.folder)}`,
    counted(added, "new sample"),
    seconds(timeLimitMs),
    `${memoryLimitMb} MB`,
    ...(problem.settings.tags ?? []).map((tag) => `tag ${tag}`),
  ];
  return { problem, summary: `${title}: ${facts.join(", ")}`, notes };
}
