// A solution where its author keeps it, as the choice of a problem. Nothing is written beside it: the problem's
// own files go to a workspace under TSJUDGE_HOME, one for each judge since their numbers overlap.
import { basename, dirname, join } from "node:path";
import { asFault } from "../../base/core/fault.ts";
import { say } from "../../base/core/language.ts";
import { profileOf } from "../../base/core/settings.ts";
import { statOf, namesIn, makeFolder } from "../../base/files/disk.ts";
import { homePath, shown } from "../../base/files/paths.ts";
import { readPaste } from "../../problem/kinds/function/paste.ts";
import type { Examples } from "../../problem/kinds/kind.ts";
import type { Pair } from "../../problem/workspace/pairing.ts";
import { idCalled, ownSettings, type Choice, type Outside } from "../../problem/workspace/problem.ts";
import { recognise } from "../../problem/workspace/recognise.ts";
import { workspaceAt, type Workspace } from "../../problem/workspace/workspace.ts";
import { storedSamples } from "../../problem/catalog/built-in.ts";
import { pairsIn } from "../../problem/workspace/fixtures.ts";

/** `isBatch` marks the few problems there that read standard input. */
function examplesIn(readme: string): (Examples & { isBatch?: boolean }) | undefined {
  // Loaded here, so that judging in a workspace never waits for it.
  const { DomUtils, parseDocument } = require("htmlparser2") as typeof import("htmlparser2");
  const { findAll, textContent } = DomUtils;
  const blocks = findAll(({ name }) => /^(h\d|p|pre|table)$/.test(name), parseDocument(readme).children);
  const start = blocks.findIndex((block) =>
    /^\[?(입출력 ?예[시제]?|예제 입출력|예시)\]?$/.test(textContent(block).trim()),
  );
  if (start < 0) return undefined;
  const end = blocks.findIndex((block, index) => index > start && /^h\d$/.test(block.name));
  const section = blocks.slice(start + 1, end < 0 ? undefined : end);
  const table = section.find(({ name }) => name === "table");
  if (table) {
    const rows = findAll(({ name }) => name === "tr", table.children).map((row) =>
      findAll(({ name }) => /^t[hd]$/.test(name), row.children)
        .map((cell) =>
          textContent(cell)
            .replace(/[\t\r\n]+/g, " ")
            .trim(),
        )
        .join("\t"),
    );
    return readPaste(rows.join("\n"));
  }
  const texts = section.filter(({ name }) => name === "pre").map((block) => textContent(block));
  const cases = texts.flatMap((input, index) =>
    index % 2 === 0 ? [{ input, answer: texts[index + 1] }] : [],
  );
  return texts.length > 0 && texts.length % 2 === 0 ? { cases, notes: [], isBatch: true } : undefined;
}

function storedExamples(readme: string): Pick<Outside, "samples" | "settings" | "notes"> {
  try {
    const { cases = [], isBatch } = examplesIn(readme) ?? {};
    const samples = storedSamples(cases, "sample");
    return { samples, settings: isBatch ? { judge: "other", timeLimitMs: 10_000 } : {}, notes: [] };
  } catch (error) {
    const note = say.unreadExamples`The README's examples could not be read. ${asFault(error).message}`;
    return { samples: [], settings: {}, notes: [note] };
  }
}

/** Such as BaekjoonHub's input1.txt and output1.txt. In a folder of many problems, nothing says whose they are. */
function casesBeside(solution: string, id: string, hasReadme: boolean): Pair[] {
  const folder = dirname(solution);
  if (!hasReadme && !basename(folder).match(/\d+/g)?.includes(id)) return [];
  return pairsIn(folder, namesIn(folder))
    .map((pair) => ({ ...pair, name: `saved-${pair.name}` }))
    .filter(({ inputs, answers }) => inputs.length > 0 && answers.some((path) => statOf(path)?.size));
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
  const examples = readme && judge === "programmers" ? storedExamples(readme) : undefined;
  const outside = {
    samples: [],
    notes: [],
    ...examples,
    beside: casesBeside(solution, id, readme !== undefined),
    settings: { judge, url, ...examples?.settings },
    words,
  };
  const why = say.onJudge`on ${profileOf({ judge }).name}, ${reason}`;
  return { workspace, id, solution, outside, reason: why };
}
