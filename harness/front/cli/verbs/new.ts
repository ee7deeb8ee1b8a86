import { InvalidArgumentError, type Command } from "commander";
import { Fault } from "../../../base/core/fault.ts";
import { JUDGES } from "../../../base/core/profiles.ts";
import { parseSettings, profileOf, type Settings } from "../../../base/core/settings.ts";
import { DECIMAL } from "../../../base/core/text.ts";
import { counted, seconds } from "../../../base/core/units.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { readText } from "../../../base/files/clean-text.ts";
import { shown } from "../../../base/files/paths.ts";
import { nameParameters, idForPage, startInteractor, startProblem } from "../../../tools/import/start.ts";
import { labelled, padded, widthOf } from "../../report/style.ts";
import { templateSettings } from "../../../problem/workspace/create.ts";
import { FixtureStore } from "../../../problem/workspace/fixture-store.ts";
import { ownFixturesOf } from "../../../problem/workspace/fixtures.ts";
import { pageNumbered, looksLikeUrl, pageAt, type Page } from "../../../problem/workspace/problem-url.ts";
import type { Problem } from "../../../problem/workspace/problem.ts";
import { curesFor, commandLine, type CommonFlags } from "../call.ts";
import { openWorkspace } from "../choose.ts";
import { outputScreen } from "../terminal.ts";
import { defined, layerUnder, judgeAndNumber } from "../../../problem/workspace/resolve.ts";
import { entryFile, problemsTitled } from "../../../problem/catalog/built-in.ts";
import { inputOf } from "../../../problem/catalog/entry.ts";
import { hasOracle } from "../../../problem/cases/oracle.ts";
import { say } from "../../../base/core/language.ts";

interface Flags extends CommonFlags {
  judge?: Settings["judge"];
  timeLimit?: number;
  memoryLimit?: number;
  tolerance?: number;
  extraTime: boolean;
  extraMemory: boolean;
  interactive?: boolean;
}

/** Reads a number with one of `units`, as a multiple of the unit that problem.json uses. */
function quantity(units: Record<string, number>, most: number, advice: string): (text: string) => number {
  return (text) => {
    const [, amount, unit = ""] = /^([\d.]+) ?(\p{L}*)$/u.exec(text.trim().toLowerCase()) ?? [];
    const value = Math.round(Number(amount) * units[unit]);
    if (value >= 1 && value <= most) return value;
    throw new InvalidArgumentError(advice);
  };
}

function errorBound(text: string): number {
  if (DECIMAL.test(text) && Number(text) >= 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError("Give an error below 1, such as 1e-6.");
}

function judgeName(text: string): string {
  const judge = JUDGES.find((name) => name === text.toLowerCase());
  if (judge) return judge;
  throw new InvalidArgumentError(`Allowed choices are ${JUDGES.join(", ")}.`);
}

export function declare(command: Command): void {
  command
    .description("start a problem from the template")
    .argument("<id...>", "an id, the URL of the problem's page, or a built-in problem's title")
    .option("--judge <name>", `whose rules apply: ${JUDGES.join(", ")}`, judgeName)
    .option(
      "--time-limit <seconds>",
      "as the page prints it, such as 1, 0.5 or 500ms",
      quantity(
        { "": 1000, s: 1000, 초: 1000, ms: 1 },
        120_000,
        "Give up to 120 seconds, such as 1, 0.5 or 500ms.",
      ),
    )
    .option(
      "--memory-limit <mb>",
      "as the page prints it, such as 128 or 1GB",
      quantity(
        { "": 1, mb: 1, mib: 1, gb: 1024, gib: 1024 },
        16_384,
        "Give up to 16 GB, such as 128 or 1GB.",
      ),
    )
    .option("--tolerance <error>", "numbers may differ by this absolute or relative error", errorBound)
    .option("--no-extra-time", "cancel the judge's time bonus (추가 시간 없음)")
    .option("--no-extra-memory", "cancel the judge's memory bonus")
    .option("--interactive", "the solution talks to an interactor, whose template is written too");
}

/** The page of the built-in problem that has this title, or of the Programmers one that has this number. */
function builtInPage(typed: string, flags: Flags): Page | undefined {
  const numbered = judgeAndNumber(typed, { judge: flags.judge });
  if (numbered) return numbered.judge === "programmers" ? pageNumbered("programmers", typed) : undefined;
  const titled = problemsTitled(typed).filter(({ judge }) => (flags.judge ?? judge) === judge);
  if (titled.length < 2) return titled.map(({ judge, id }) => pageNumbered(judge, id)).at(0);
  const commands = titled.map(({ judge, id }) => `  ${commandLine("new", [id, "--judge", judge], flags)}`);
  throw new Fault(
    [say.severalTitled`Several problems are called ${typed}. Choose one:`, ...commands].join("\n"),
  );
}

function settingsFrom(page: Page | undefined, flags: Flags): Settings {
  const settings = {
    url: page?.url,
    tags: page?.contest && [page.contest],
    judge: flags.judge ?? page?.judge,
    timeLimitMs: flags.timeLimit,
    memoryLimitMb: flags.memoryLimit,
    extraTime: flags.extraTime ? undefined : false,
    extraMemory: flags.extraMemory ? undefined : false,
    tolerance: flags.tolerance,
    interactive: flags.interactive,
  };
  return parseSettings(defined(settings), "the flags");
}

/** Copies the samples, which spoil nothing, names a function's parameters, and says what the layer has. */
function takeSupplied(problem: Problem): string[] {
  const { settings, parts, supplied } = problem;
  if (supplied.label === "") return [];
  const pairs = ownFixturesOf(problem).length > 0 ? [] : supplied.samples;
  const samples = pairs.map(({ name, inputs, answers }) => ({
    name,
    input: readText(inputs[0]),
    answer: readText(answers[0]),
  }));
  const store = new FixtureStore({ ...problem, supplied: { ...supplied, samples: [] } });
  for (const { name, input, answer } of samples) store.addText(name, input, answer);
  const entry = parts.description?.entry?.exported;
  if (entry && samples.length > 0)
    nameParameters(problem, {
      parameters: Object.keys(inputOf(entry, samples[0].input) as object),
      cases: samples,
      notes: [],
    });
  const has = [
    settings.title,
    !settings.function &&
      settings.timeLimitMs &&
      `${seconds(settings.timeLimitMs)}, ${settings.memoryLimitMb} MB`,
    samples.length > 0 &&
      counted(samples.length, samples[0].name.startsWith("example") ? "example" : "sample"),
    parts.checker && say.theChecker`a checker`,
    parts.validators.length > 0 && say.aValidator`a validator`,
    parts.generators.length > 0 && counted(parts.generators.length, "generator"),
    parts.references.length > 0 && say.aReference`a reference`,
  ];
  return [say.takenFrom`From ${supplied.label}: ${has.filter(Boolean).join(", ")}`];
}

function notesOn(problem: Problem, flags: Flags): string[] {
  const { id, settings, supplied } = problem;
  const { gap } = supplied;
  const isShared = !settings.url && !settings.judge && entryFile("programmers", id) !== undefined;
  const command = commandLine("new", [pageNumbered("programmers", id)?.url ?? id], flags);
  return [
    ...(isShared
      ? [say.alsoProgrammers`This is BOJ's ${id}. For the Programmers problem of that number: ${command}`]
      : []),
    ...(gap ? [gap.verb ? `${gap.text}: ${curesFor(problem, flags)(gap.verb)}` : gap.text] : []),
    ...supplied.notes,
  ].map((note) => labelled("note", note));
}

function advice(problem: Problem, flags: Flags, hasLimits: boolean): string[] {
  const { id, settings } = problem;
  const profile = profileOf(settings);
  const paste = settings.interactive
    ? say.stepSecret`paste what the judge knows`
    : profile.function
      ? say.stepTable`paste the table of examples`
      : say.stepSample`paste a sample`;
  const watch = ["watch", say.stepWatch`judge on each save`];
  const { description, generators, validators } = problem.parts;
  const hasInputs = problem.supplied.takesNoInput || (description ?? generators.at(0) ?? validators.at(0));
  const verbs =
    hasOracle(problem) && hasInputs
      ? [watch, ["bundle", say.stepBundle`check its answers and limits, and make the file to submit`]]
      : [["add", paste], watch, ["cases", say.stepCases`draft generators from the samples, for stress`]];
  const steps = verbs.map(([verb, purpose]) => [commandLine(verb, [id], flags), purpose]);
  const width = Math.max(...steps.map(([line]) => widthOf(line)));
  return [
    hasLimits || profile.defaultLimits
      ? say.next`Next:`
      : say.copyLimits`Copy the limits into problem.json, then:`,
    ...steps.map(([line, purpose]) => `  ${padded(line, width)}  ${purpose}`),
  ];
}

export async function main(words: string[], flags: Flags): Promise<ExitCode> {
  const typed = words.join(" ");
  const page = looksLikeUrl(typed) ? pageAt(typed) : builtInPage(typed, flags);
  const workspace = openWorkspace(flags);
  const settings = settingsFrom(page, flags);
  const id = page ? idForPage(workspace, page.id, settings) : typed;
  const known = layerUnder(id, { ...templateSettings(workspace), ...settings }).settings;
  const { title, timeLimitMs, memoryLimitMb } = known;
  const stated = { ...defined({ title, timeLimitMs, memoryLimitMb }), ...settings };
  const { problem, created } = startProblem(
    workspace,
    id,
    page?.judge === "programmers" && known.function === false ? { ...stated, function: false } : stated,
  );
  if (created.length === 0)
    throw new Fault(say.problemExists`${shown(problem.folder)} exists already; nothing was changed.`);
  const interactor = startInteractor(problem);
  if (interactor) created.push(interactor);
  const lines = [
    ...created.map((path) => say.created`Created ${shown(path)}`),
    ...takeSupplied(problem),
    ...notesOn(problem, flags),
    ...advice(problem, flags, Boolean(stated.timeLimitMs && stated.memoryLimitMb)),
  ];
  outputScreen().print(lines.join("\n"));
  return 0;
}
