// Reads and stores a problem as the Competitive Companion browser extension sends it.
import * as v from "valibot";
import { Fault } from "../../base/core/fault.ts";
import { safeName } from "../../base/core/names.ts";
import { parseSettings, type Settings } from "../../base/core/settings.ts";
import { clipped } from "../../base/core/text.ts";
import { judgeAt, problemAt } from "../../problem/workspace/problem-url.ts";
import { isProblemName, type Problem } from "../../problem/workspace/problem.ts";
import { say } from "../../base/core/language.ts";
import { statedLimits } from "../../base/core/limits.ts";
import { counted, seconds } from "../../base/core/units.ts";
import { shown } from "../../base/files/paths.ts";
import { FixtureStore } from "../../problem/workspace/fixture-store.ts";
import type { Workspace } from "../../problem/workspace/workspace.ts";
import { adoptSettings, idForPage, startInteractor, startProblem } from "./start.ts";
import { defined } from "../../problem/workspace/resolve.ts";

const MOST_SAMPLES = 10_000;

const sample = v.pipe(v.string(), v.excludes("\0"));
const stream = v.optional(v.object({ type: v.string() }));
const messageSchema = v.object({
  name: v.string(),
  group: v.nullish(v.string(), ""),
  url: v.optional(v.string(), ""),
  interactive: v.nullish(v.boolean()),
  timeLimit: v.nullish(v.number()),
  memoryLimit: v.nullish(v.number()),
  tests: v.pipe(v.array(v.object({ input: sample, output: sample })), v.maxLength(MOST_SAMPLES)),
  input: stream,
  output: stream,
  batch: v.optional(v.object({ id: v.string(), size: v.number() })),
});

export interface Delivery {
  id: string;
  settings: Settings;
  tests: { input: string; output: string }[];
  /** It reads or writes a named file, not the standard streams. */
  usesFiles: boolean;
  /** The problems of a contest page share one. `number` counts from 1. */
  batch?: { id: string; size: number; number: number };
}

/** A group reads "Site - Contest", or "Site" alone. */
function contestTag(group: string): string | undefined {
  const contest = group.replace(/^.*? - /s, "").toLowerCase();
  return safeName(contest.replace(/[\s.-]+/g, " ")) || undefined;
}

export function parseDelivery(body: string): Delivery {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), messageSchema), body, { abortEarly: true });
  if (!result.success)
    throw new Fault(
      `not a Competitive Companion problem (${clipped(v.getDotPath(result.issues[0]) ?? "not a JSON object", 60)})`,
    );
  const { name, group, url, interactive, timeLimit, memoryLimit, tests, input, output, batch } =
    result.output;
  const address = clipped(url, 2000);
  const page = problemAt(address, name);
  const id = page?.id ?? (safeName(name) || "problem");
  const tag = page?.contest ?? (batch && batch.size > 1 ? contestTag(clipped(group, 200)) : undefined);
  const judge = page?.judge ?? judgeAt(address) ?? "other";
  const settings = {
    title: clipped(name, 200),
    url: page?.url ?? address,
    tags: tag && [tag],
    judge,
    timeLimitMs: timeLimit || undefined,
    memoryLimitMb: memoryLimit || undefined,
    interactive: interactive || undefined,
    // Only BOJ's comparison minds the spaces that the extension strips.
    trimmedSamples: judge === "boj" || undefined,
  };
  return {
    id: isProblemName(id) ? id : `${id}-1`,
    settings: parseSettings(defined(settings), "the problem"),
    tests,
    usesFiles: (input?.type ?? "stdin") !== "stdin" || (output?.type ?? "stdout") !== "stdout",
    batch: batch && { ...batch, number: 1 },
  };
}

interface Receipt {
  problem: Problem;
  /** One line, such as "[2/5] 4A Watermelon: created problems/4A, 1 new sample, 1 s, 64 MB". */
  summary: string;
  notes: string[];
}

/** Neither the extension nor testcase.ac passes this on. */
export function extraTimeNote(): string {
  return say.checkExtraTime`If the page says 추가 시간 없음, add "extraTime": false to problem.json.`;
}

export function receive(workspace: Workspace, delivery: Delivery): Receipt {
  const { settings, batch, usesFiles } = delivery;
  const started = startProblem(workspace, idForPage(workspace, delivery.id, settings), settings);
  const { problem, set, kept } = adoptSettings(started.problem, settings);
  const isNew = started.created.length > 0;
  const { interactive, judge } = problem.settings;
  const store = new FixtureStore(problem);
  const samples = interactive ? [] : delivery.tests;
  const stored = samples.map(({ input, output }, index) =>
    store.addText(`sample-${index + 1}`, input, output),
  );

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
    counted(stored.filter(({ added }) => added).length, "new sample"),
    seconds(timeLimitMs),
    `${memoryLimitMb} MB`,
    ...(problem.settings.tags ?? []).map((tag) => `tag ${tag}`),
  ];
  return { problem, summary: `${title}: ${facts.join(", ")}`, notes };
}
