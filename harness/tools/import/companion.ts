// A problem as the Competitive Companion browser extension sends it.
import * as v from "valibot";
import { Fault } from "../../base/core/fault.ts";
import { safeName } from "../../base/core/names.ts";
import { parseSettings, type Settings } from "../../base/core/settings.ts";
import { clipped } from "../../base/core/text.ts";
import { judgeAt, problemAt } from "../../problem/workspace/problem-url.ts";
import { isProblemName } from "../../problem/workspace/problem.ts";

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
  const present: unknown = JSON.parse(JSON.stringify(settings));
  return {
    id: isProblemName(id) ? id : `${id}-1`,
    settings: parseSettings(present, "the problem"),
    tests,
    usesFiles: (input?.type ?? "stdin") !== "stdin" || (output?.type ?? "stdout") !== "stdout",
    batch: batch && { ...batch, number: 1 },
  };
}
