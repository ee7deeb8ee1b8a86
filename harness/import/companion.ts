// A problem as the Competitive Companion browser extension sends it.
import * as v from "valibot";
import { Fault } from "../core/fault.ts";
import { safeName } from "../core/names.ts";
import { parseSettings, type Settings } from "../core/settings.ts";
import { clipped } from "../core/text.ts";
import { ensureProblem } from "../workspace/create.ts";
import { FixtureStore, type Stored } from "../workspace/fixture-store.ts";
import { problemAt } from "../workspace/problem-url.ts";
import { isProblemName, loadProblem, matchingName, problemIds, type Problem } from "../workspace/problem.ts";
import type { Workspace } from "../workspace/workspace.ts";

const MOST_SAMPLES = 10_000;

const sample = v.pipe(v.string(), v.excludes("\0"));
const messageSchema = v.object({
  name: v.string(),
  url: v.optional(v.string(), ""),
  interactive: v.nullish(v.boolean()),
  timeLimit: v.nullish(v.number()),
  memoryLimit: v.nullish(v.number()),
  tests: v.pipe(v.array(v.object({ input: sample, output: sample })), v.maxLength(MOST_SAMPLES)),
  input: v.optional(v.object({ type: v.string() })),
  batch: v.optional(v.object({ id: v.string(), size: v.number() })),
});

export interface Delivery {
  id: string;
  settings: Settings;
  tests: { input: string; output: string }[];
  /** It reads a named file, not standard input. */
  usesFiles: boolean;
  batch?: { id: string; size: number };
}

export function parseDelivery(body: string): Delivery {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), messageSchema), body, { abortEarly: true });
  if (!result.success)
    throw new Fault(
      `not a Competitive Companion problem (${clipped(v.getDotPath(result.issues[0]) ?? "not a JSON object", 60)})`,
    );
  const { name, url, interactive, timeLimit, memoryLimit, tests, input, batch } = result.output;
  const page = problemAt(url);
  const id = page?.id ?? (safeName(name) || "problem");
  const settings = {
    title: clipped(name, 200),
    url: page?.url ?? clipped(url, 2000),
    judge: page?.judge,
    timeLimitMs: timeLimit || undefined,
    memoryLimitMb: memoryLimit || undefined,
    // An unknown site is judged by BOJ's strict comparison, but is not owed BOJ's bonus.
    ...(page ? {} : { extraTime: false, extraMemory: false }),
    interactive: interactive || undefined,
  };
  const present: unknown = JSON.parse(JSON.stringify(settings));
  return {
    id: isProblemName(id) ? id : `${id}-1`,
    settings: parseSettings(present, "the problem"),
    tests,
    usesFiles: input !== undefined && input.type !== "stdin",
    batch,
  };
}

/** Two sites can use one id. A folder that holds another page's problem is passed over. */
function folderFor(workspace: Workspace, { id, settings }: Delivery): string {
  const ids = problemIds(workspace);
  const identity = (url = ""): string => JSON.stringify(problemAt(url), ["id", "judge"]) ?? url;
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? id : `${safeName(id.slice(0, 50))}-${copy}`;
    const existing = matchingName(ids, name);
    const url = existing && loadProblem(workspace, existing).settings.url;
    if (!url || identity(url) === identity(settings.url)) return name;
  }
}

export function storeDelivery(
  workspace: Workspace,
  delivery: Delivery,
): { problem: Problem; isNew: boolean; stored: Stored[] } {
  const { problem, created } = ensureProblem(workspace, folderFor(workspace, delivery), delivery.settings);
  const store = new FixtureStore(problem);
  const stored = delivery.tests.map(({ input, output }, index) => {
    return store.addText(`sample-${index + 1}`, input, output);
  });
  return { problem, isNew: created.length > 0, stored };
}
