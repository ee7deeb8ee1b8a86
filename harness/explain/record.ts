// Traces a program in two real runs: the first finds which functions recurse, the second records them.
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { HELPER_LIMITS, withTime, type Limits } from "../core/limits.ts";
import type { Ruling } from "../core/ruling.ts";
import { MB } from "../core/units.ts";
import { isFile } from "../files/disk.ts";
import { builtScript } from "../files/package-files.ts";
import { slashed } from "../files/paths.ts";
import { readSource } from "../files/source.ts";
import { withRewritten } from "../instrument/rewrite.ts";
import type { Trial } from "../judge/trial.ts";
import { assemble } from "./assemble.ts";
import { ANONYMOUS, instrument, type Instrumented } from "./instrument.ts";
import type { Trace } from "./trace.ts";
import type { TraceEvent, TracePlan } from "./tracer.preload.ts";

// Instrumented frames are larger, so the stack is four times BOJ's.
const LIMITS: Limits = withTime({ ...HELPER_LIMITS, memoryMb: 2048, outputBytes: 16 * MB }, 5000);

interface TracedRun {
  events: TraceEvent[];
  output: Buffer;
  failure?: Ruling;
}

function runTraced(
  { program, kind }: Trial,
  instrumented: Instrumented,
  input: string,
  plan?: TracePlan,
): Promise<TracedRun> {
  return withRewritten(program, instrumented, builtScript("tracer.cjs"), plan, (traced) =>
    kind.run(traced, { name: "", input: { text: input } }, { limits: LIMITS }, (run) => {
      const log = join(run.folder, ".trace");
      const lines = isFile(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1) : [];
      return {
        events: lines.map((line) => JSON.parse(line) as TraceEvent),
        output: readFileSync(run.stdoutPath).subarray(0, LIMITS.outputBytes),
        failure: run.failure,
      };
    }),
  );
}

function planFor({ functions }: Instrumented, survey: TraceEvent[], helperNames: string[]): TracePlan {
  const seen = new Set(survey.map((event) => (event.type === "recursive" ? event.id : -1)));
  const ids = [...functions.keys()];
  const recursing = ids.filter((id) => seen.has(id) || functions[id].callsItself);
  // A callback on the way from one call to the next, as in children.forEach(…), is only noise.
  const named = recursing.filter((id) => functions[id].name !== ANONYMOUS);
  const recursive = named.length > 0 ? named : recursing;
  return {
    recursive,
    helpers: ids.filter((id) => helperNames.includes(functions[id].name) && !recursive.includes(id)),
  };
}

/** esbuild numbers a name that two files, or two scopes, both use. */
function asWritten(name: string, source: string): string {
  return source.includes(name) ? name : name.replace(/\d+$/, "");
}

export async function recordTrace(
  trial: Trial,
  title: string,
  input: string,
  helperNames: string[],
  describe: (failure: Ruling) => string,
): Promise<Trace> {
  const { program } = trial;
  const instrumented = instrument(program);
  const files = [...new Set([program.source, ...instrumented.functions.map(({ file }) => file)])];
  const texts = files.map((file) => readSource(file).text.replaceAll("\r\n", "\n"));
  for (const each of instrumented.functions) {
    const source = texts[files.indexOf(each.file)];
    each.name = asWritten(each.name, source);
    each.parameters = each.parameters.map((name) => asWritten(name, source));
  }

  const plan = planFor(instrumented, (await runTraced(trial, instrumented, input)).events, helperNames);
  const { events, output, failure } = await runTraced(trial, instrumented, input, plan);
  const siteOf = ({
    file,
    line,
  }: {
    file: string;
    line: number;
  }): { source: number; line: number } | undefined =>
    files.includes(file) ? { source: files.indexOf(file), line } : undefined;
  const sources = files.map((file, index) => ({
    name: slashed(relative(join(program.source, ".."), file)),
    text: texts[index],
  }));
  return {
    title,
    input,
    sources,
    failure: failure && describe(failure),
    ...assemble(instrumented, { events, output, helpers: plan.helpers, siteOf }),
  };
}
