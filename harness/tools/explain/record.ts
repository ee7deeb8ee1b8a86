// Traces a program in two real runs: the first finds which functions recurse, the second records them.
import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Place } from "../../base/core/fault.ts";
import { HELPER_LIMITS, withTime, type Limits } from "../../base/core/limits.ts";
import type { Ruling } from "../../base/core/verdict.ts";
import { MB } from "../../base/core/units.ts";
import { contentText } from "../../base/files/content.ts";
import { isFile } from "../../base/files/disk.ts";
import { builtScript, slashed } from "../../base/files/paths.ts";
import { readSource } from "../../base/files/clean-text.ts";
import { withRewritten } from "../../verdict/instrument/rewrite.ts";
import type { Trial } from "../../verdict/judge/trial.ts";
import { assemble } from "./assemble.ts";
import { instrument, type Instrumented, type TracedFunction } from "./instrument.ts";
import { markRepeats, markReuse } from "./remarks.ts";
import { ANONYMOUS, asWritten } from "./sites.ts";
import { DEEPEST, type Site, type Trace } from "./trace.ts";
import { DEPTH_RECORDED, type TraceEvent, type TracePlan, type Dive } from "./tracer/events.ts";

// Instrumented frames are larger, so the stack is four times BOJ's.
const LIMITS: Limits = withTime({ ...HELPER_LIMITS, memoryMb: 2048, outputBytes: 16 * MB }, 5000);
/** A program that fitted the survey's time must not fail because recording it takes longer. */
const RECORDING_LIMITS = withTime(LIMITS, 4 * LIMITS.cpuMs);
/** Each collection walks the whole stack, so with Node's small young generation a deep recursion takes seconds. */
const RARE_COLLECTIONS = ["--min-semi-space-size=256", "--max-semi-space-size=256"];

export interface TraceRequest {
  title: string;
  input: string;
  withLibrary: boolean;
  picture?: { helpers?: string[] };
}

export interface Recorded {
  trace: Trace;
  /** The trace's failure, with its places in the user's files. */
  failure?: Ruling;
}

function runTraced(
  { program, kind, signal }: Trial,
  instrumented: Instrumented,
  input: string,
  plan?: TracePlan,
): Promise<{ events: TraceEvent[]; output: Buffer; failure?: Ruling }> {
  const limits = plan && plan.stopAfter === undefined ? RECORDING_LIMITS : LIMITS;
  const tuned = { ...program, nodeFlags: [...(program.nodeFlags ?? []), ...RARE_COLLECTIONS] };
  return withRewritten(tuned, instrumented, builtScript("tracer.cjs"), plan, (traced) =>
    kind.run(traced, { name: "", input: { text: input } }, { limits, signal }, (run) => {
      const log = join(run.folder, ".trace");
      const lines = isFile(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1) : [];
      // A function's result is not among what it prints, and so follows that.
      const isPrinted = "path" in run.output && run.output.path === run.stdoutPath;
      const result =
        isPrinted || run.transcript || run.failure ? "" : contentText(run.output, limits.outputBytes);
      const printed = readFileSync(run.stdoutPath).subarray(0, limits.outputBytes);
      return {
        events: lines.map((line) => JSON.parse(line) as TraceEvent),
        output: Buffer.concat([printed, Buffer.from(result)]),
        failure: run.failure,
      };
    }),
  );
}

function planFor({ functions }: Instrumented, survey: TraceEvent[], { picture }: TraceRequest): TracePlan {
  const seen = new Set(survey.map((event) => (event.type === "recursive" ? event.id : -1)));
  const ids = [...functions.keys()];
  const recursing = ids.filter((id) => seen.has(id) || functions[id].callsItself);
  // A callback on the way from one call to the next, as in children.forEach(…), is only noise.
  const named = recursing.filter((id) => functions[id].name !== ANONYMOUS);
  const recursive = named.length > 0 ? named : recursing;
  return {
    recursive,
    helpers: ids.filter((id) => picture?.helpers?.includes(functions[id].name) && !recursive.includes(id)),
    isPictured: picture !== undefined,
  };
}

/** Reads the traced files, and gives the functions the names that they have there. */
function sourcesOf(main: string, { functions, places }: Instrumented): Map<string, Trace["sources"][number]> {
  const files = new Set([
    main,
    ...places.concat(functions.map(({ place }) => place)).map(({ file }) => file),
  ]);
  const sources = new Map(
    Array.from(files, (file) => [
      file,
      { name: slashed(relative(dirname(main), file)), text: readSource(file).text.replaceAll("\r\n", "\n") },
    ]),
  );
  for (const each of functions) {
    const written = (name: string): string => asWritten(name, sources.get(each.place.file)!.text);
    each.name = written(each.name);
    each.parameters = each.parameters.map(written);
  }
  return sources;
}

export async function recordTrace(trial: Trial, request: TraceRequest): Promise<Recorded> {
  const { title, input, withLibrary } = request;
  const instrumented = instrument(trial.program, withLibrary);
  const sources = sourcesOf(trial.program.source, instrumented);
  const files = [...sources.keys()];
  const siteOf = (place: Place | undefined): Site | undefined =>
    place && sources.has(place.file) ? { source: files.indexOf(place.file), line: place.line } : undefined;

  const survey = await runTraced(trial, instrumented, input);
  const plan = planFor(instrumented, survey.events, request);
  const dive = endlessDive(survey.events, survey.failure);
  const isEndless = dive !== undefined || survey.failure?.verdict === "TLE";
  if (isEndless) plan.stopAfter = dive?.entered ?? Number.MAX_SAFE_INTEGER;
  const run = await runTraced(trial, instrumented, input, plan);
  const sites = instrumented.places.map(siteOf);
  const recorded = assemble(instrumented.functions, { ...run, helpers: plan.helpers, sites });
  markRepeats(recorded);
  markReuse(recorded);
  for (const grid of recorded.grids) grid.name = asWritten(grid.name, sources.get(files[0])!.text);

  const { id = -1, depth = 0 } = dive ? culpritOf(dive, plan.recursive) : {};
  const culprit = instrumented.functions[id] as TracedFunction | undefined;
  const failure: Ruling | undefined = culprit
    ? { verdict: "RE", place: culprit.place }
    : (isEndless ? survey : run).failure;
  const trace: Trace = { title, input, sources: [...sources.values()], ...recorded };
  if (failure) {
    const { verdict, message = "", place, calls = [] } = failure;
    const site = [place, ...calls.map((call) => call.place)].map(siteOf).find(Boolean);
    trace.failure = { verdict, message, site, runaway: culprit && { name: culprit.name, depth } };
    trace.steps.at(-1)!.site = site;
  }
  return { trace, failure };
}

/** The last dive, if it was still going down when the run met a limit. */
function endlessDive(events: TraceEvent[], failure: Ruling | undefined): Dive | undefined {
  const last = events.findLast(({ type }) => type === "dive" || type === "surfaced");
  if (!failure || last?.type !== "dive") return undefined;
  const wasStopped = last.depths.reduce((sum, depth) => sum + depth) >= DEEPEST;
  const isOwnCrash =
    failure.verdict === "RE" && !/call stack size|stack overflow|SIGSEGV/.test(failure.message ?? "");
  return wasStopped || !isOwnCrash ? last : undefined;
}

/** The function to blame, and its depth rounded down. A callback is blamed only if nothing else went deep. */
function culpritOf({ depths }: Dive, recursive: number[]): { id: number; depth: number } {
  const id = recursive.find((each) => depths[each] > DEPTH_RECORDED) ?? depths.indexOf(Math.max(...depths));
  const roundTo = 10 ** Math.floor(Math.log10(depths[id]));
  return { id, depth: Math.floor(depths[id] / roundTo) * roundTo };
}
