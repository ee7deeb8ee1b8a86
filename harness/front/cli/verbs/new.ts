import { InvalidArgumentError, Option, type Command } from "commander";
import { catalogGap } from "../../../problem/cases/catalog-gap.ts";
import { Fault } from "../../../base/core/fault.ts";
import { JUDGES } from "../../../base/core/profiles.ts";
import { parseSettings, profileOf, type Settings } from "../../../base/core/settings.ts";
import { DECIMAL } from "../../../base/core/text.ts";
import { counted, seconds } from "../../../base/core/units.ts";
import type { ExitCode } from "../../../base/core/verdict.ts";
import { readText } from "../../../base/files/clean-text.ts";
import { shown } from "../../../base/files/paths.ts";
import { idForPage, startInteractor, startProblem } from "../../../tools/import/start.ts";
import { labelled, padded, widthOf } from "../../report/style.ts";
import { templateSettings } from "../../../problem/workspace/create.ts";
import { FixtureStore } from "../../../problem/workspace/fixture-store.ts";
import { catalogSamples, ownFixturesOf } from "../../../problem/workspace/fixtures.ts";
import {
  foreignProblemAt,
  looksLikeUrl,
  problemAt,
  type Page,
} from "../../../problem/workspace/problem-url.ts";
import { catalogEntryOf, layered, type Problem } from "../../../problem/workspace/problem.ts";
import { commandLine, type CommonFlags } from "../call.ts";
import { openWorkspace } from "../choose.ts";
import { outputScreen } from "../terminal.ts";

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

export function declare(command: Command): void {
  command
    .description("start a problem from the template")
    .argument("<id>", "an id, or the URL of the problem's page")
    .addOption(new Option("--judge <name>", "whose rules apply").choices(JUDGES))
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

function pageAt(address: string): Page {
  const page = problemAt(address) ?? foreignProblemAt(address);
  if (page) return page;
  throw new Fault(
    `${address} is not the page of one problem. Give such a page, or an id of your own. The verb \`listen\` takes a whole contest.`,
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
  return parseSettings(JSON.parse(JSON.stringify(settings)), "the flags");
}

/** Copies the samples, which spoil nothing, and says what else the catalogue has. */
function takeFromCatalog(problem: Problem): string[] {
  const { catalog, settings } = problem;
  if (!catalog) return [];
  const samples = ownFixturesOf(problem).length > 0 ? [] : catalogSamples(problem);
  const store = new FixtureStore({ ...problem, catalog: undefined });
  for (const { name, inputs, answers } of samples)
    store.addText(name, readText(inputs[0]), readText(answers[0]));
  const { title, timeLimitMs, memoryLimitMb } = catalog.metadata();
  const parts = [
    title,
    timeLimitMs === settings.timeLimitMs && seconds(timeLimitMs!),
    memoryLimitMb === settings.memoryLimitMb && `${memoryLimitMb} MB`,
    samples.length > 0 && counted(samples.length, "sample"),
    catalog.checker && "a checker",
    catalog.validator && "a validator",
    catalog.generators.length > 0 && counted(catalog.generators.length, "generator"),
    catalog.references.length > 0 && "a reference",
  ];
  return [`From the catalogue: ${parts.filter(Boolean).join(", ")}`];
}

function advice(problem: Problem, flags: Flags): string[] {
  const { id, settings, catalog } = problem;
  const profile = profileOf(settings);
  const paste = settings.interactive
    ? "what the judge knows"
    : profile.function
      ? "the table of examples"
      : "a sample";
  const watch = ["watch", "judge on each save"];
  const verbs =
    catalog && !catalogGap(problem)
      ? [watch, ["bundle", "check its answers and limits, and make the file to submit"]]
      : [["add", `paste ${paste}`], watch, ["cases", "draft generators from the samples, for stress"]];
  const steps = verbs.map(([verb, purpose]) => [commandLine(verb, [id], flags), purpose]);
  const width = Math.max(...steps.map(([line]) => widthOf(line)));
  const hasLimits =
    profile.defaultLimits ?? catalog?.metadata().timeLimitMs ?? (flags.timeLimit && flags.memoryLimit);
  return [
    hasLimits ? "Next:" : "Copy the limits into problem.json, then:",
    ...steps.map(([line, purpose]) => `  ${padded(line, width)}  ${purpose}`),
  ];
}

export async function main(typed: string, flags: Flags): Promise<ExitCode> {
  const page = looksLikeUrl(typed) ? pageAt(typed) : undefined;
  const workspace = openWorkspace(flags);
  const settings = settingsFrom(page, flags);
  const id = page ? idForPage(workspace, page.id, settings) : typed;
  const known = catalogEntryOf({ id, settings: { ...templateSettings(workspace), ...settings } });
  const { problem, created } = startProblem(workspace, id, known ? layered(settings, known) : settings);
  if (created.length === 0) throw new Fault(`${shown(problem.folder)} exists already; nothing was changed.`);
  const interactor = startInteractor(problem);
  if (interactor) created.push(interactor);
  const gap = catalogGap(problem);
  const lines = [
    ...created.map((path) => `Created ${shown(path)}`),
    ...takeFromCatalog(problem),
    ...(gap ? [labelled("note", gap)] : []),
    ...advice(problem, flags),
  ];
  outputScreen().print(lines.join("\n"));
  return 0;
}
