// Traces a program in two real runs: the first finds which functions recurse, the second records them.
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describeFailure } from "../run/failure.ts";
import { programMapper } from "../run/source-map.ts";
import { readSource } from "../files/source.ts";
import { withTime, type Limits } from "../core/limits.ts";
import { failureOf } from "../core/run-record.ts";
import { MB } from "../core/units.ts";
import { contentPath } from "../files/content.ts";
import { isFile } from "../files/disk.ts";
import { builtScript } from "../files/package-files.ts";
import { slashed } from "../files/paths.ts";
import { withScratch } from "../files/scratch.ts";
import { runProgram, type Program } from "../run/program.ts";
import { assemble } from "./assemble.ts";
import { ANONYMOUS, instrument, type Instrumented } from "./instrument.ts";
import type { Trace } from "./trace.ts";
import type { TraceEvent, TracePlan } from "./tracer.ts";

// Instrumented frames are larger, so the stack is four times BOJ's.
const LIMITS: Limits = withTime(
  { cpuMs: 0, wallMs: 0, memoryMb: 2048, outputBytes: 16 * MB, stackMb: 256 },
  5000,
);

interface TracedRun {
  events: TraceEvent[];
  output: Buffer;
  failure?: string;
}

function runTraced(
  program: Program,
  { code, toSource }: Instrumented,
  input: string,
  plan?: TracePlan,
): Promise<TracedRun> {
  return withScratch(async (folder) => {
    const artifact = join(folder, "traced.cjs");
    writeFileSync(artifact, code);
    const args = [
      artifact,
      ...(plan ? [contentPath({ text: JSON.stringify(plan) }, join(folder, ".plan"))] : []),
    ];
    const run = await runProgram(
      { ...program, artifact: builtScript("tracer.cjs") },
      { folder, limits: LIMITS, input: { text: input }, args, relativeDevStdin: true },
    );

    const verdict = failureOf(run.record, LIMITS);
    const failure =
      verdict &&
      `${verdict}: ${(await describeFailure(verdict, run, { ...program, artifact, toSource }, LIMITS)).message}`;
    const lines = isFile(join(folder, ".trace"))
      ? readFileSync(join(folder, ".trace"), "utf8").split("\n").slice(0, -1)
      : [];
    return {
      events: lines.map((line) => JSON.parse(line) as TraceEvent),
      output: readFileSync(run.outputPath).subarray(0, LIMITS.outputBytes),
      failure,
    };
  });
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
  program: Program,
  title: string,
  input: string,
  helperNames: string[],
): Promise<Trace> {
  const instrumented = instrument(readFileSync(program.artifact, "utf8"), programMapper(program));
  const files = [...new Set([program.source, ...instrumented.functions.map(({ file }) => file)])];
  const texts = await Promise.all(
    files.map(async (file) => (await readSource(file)).text.replaceAll("\r\n", "\n")),
  );
  for (const each of instrumented.functions) {
    const source = texts[files.indexOf(each.file)];
    each.name = asWritten(each.name, source);
    each.parameters = each.parameters.map((name) => asWritten(name, source));
  }

  const plan = planFor(instrumented, (await runTraced(program, instrumented, input)).events, helperNames);
  const { events, output, failure } = await runTraced(program, instrumented, input, plan);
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
    failure,
    ...assemble(instrumented, { events, output, helpers: plan.helpers, siteOf }),
  };
}
