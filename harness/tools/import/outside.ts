// A solution where its author keeps it, as the choice of a problem. Nothing is written beside it: the problem's
// own files go to a workspace under TSJUDGE_HOME, one for each judge since their numbers overlap.
import { join } from "node:path";
import { Fault } from "../../base/core/fault.ts";
import { profileOf } from "../../base/core/settings.ts";
import { createFile, makeFolder } from "../../base/files/disk.ts";
import { nameFor } from "../../base/files/hash.ts";
import { homePath } from "../../base/files/home.ts";
import { shown } from "../../base/files/paths.ts";
import type { Pair } from "../../problem/workspace/pairing.ts";
import { idCalled, ownSettings, type Choice, type Outside } from "../../problem/workspace/problem.ts";
import { recognise } from "../../problem/workspace/recognise.ts";
import { workspaceAt, type Workspace } from "../../problem/workspace/workspace.ts";
import { examplesIn } from "./readme.ts";

function storedExamples(
  { cacheFolder }: Workspace,
  readme: string,
): Pick<Outside, "samples" | "settings" | "notes"> {
  try {
    const { cases = [], isBatch } = examplesIn(readme) ?? {};
    const samples = cases.map(({ input, answer = "" }, index): Pair => {
      const stem = join(cacheFolder, "examples", nameFor(input, answer));
      createFile(`${stem}.in`, input);
      createFile(`${stem}.out`, answer);
      return { name: `sample-${index + 1}`, inputs: [`${stem}.in`], answers: [`${stem}.out`] };
    });
    return { samples, settings: isBatch ? { judge: "other", timeLimitMs: 10_000 } : {}, notes: [] };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return {
      samples: [],
      settings: {},
      notes: [`The README's examples could not be read. ${error.message}`],
    };
  }
}

/** A workspace at hand that already has the problem is used instead. Throws a Fault if the problem is unknown. */
export function outsideChoice(
  solution: string,
  typed?: string,
  atHand?: Workspace,
): Choice & { reason: string } {
  const { page, reason, readme } = recognise(solution, typed);
  const { id, judge, url } = page;
  const words = [shown(solution), ...(typed === undefined ? [] : ["--problem", typed])];
  const isAtHand =
    atHand &&
    idCalled(atHand, id) === id &&
    (ownSettings({ folder: join(atHand.problemsFolder, id) }).judge ?? "boj") === judge;
  const workspace = isAtHand ? atHand : workspaceAt(homePath("workspaces", judge));
  makeFolder(workspace.problemsFolder);
  const examples = readme && judge === "programmers" ? storedExamples(workspace, readme) : undefined;
  const outside = {
    samples: [],
    notes: [],
    ...examples,
    settings: { judge, url, ...examples?.settings },
    words,
  };
  return { workspace, id, solution, outside, reason: `on ${profileOf({ judge }).name}, ${reason}` };
}
