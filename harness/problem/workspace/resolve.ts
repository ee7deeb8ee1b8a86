// A problem is resolved here, once, from its layers: the user's own files, over the built-in entry if there is
// one, and else over testcase.ac's catalogue. What comes later uses the parts, and names each by its label.
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { say } from "../../base/core/language.ts";
import { statedLimits } from "../../base/core/limits.ts";
import { folded } from "../../base/core/names.ts";
import { profileOf, type Settings } from "../../base/core/settings.ts";
import { seconds } from "../../base/core/units.ts";
import { shown } from "../../base/files/paths.ts";
import { builtInLayer, entryFile } from "../catalog/built-in.ts";
import { NO_LAYER, type Gap, type Layer, type Part, type Parts } from "../catalog/layer.ts";
import { testcaseAcLayer } from "../catalog/testcase-ac.ts";
import { problemAt } from "./problem-url.ts";
import {
  filesCalled,
  fixturesFolderOf,
  ownSettings,
  programsIn,
  type Choice,
  type Problem,
} from "./problem.ts";
import { isTemplate } from "./templates.ts";
import type { Workspace } from "./workspace.ts";

/** BOJ's numbers stay below this, and most of Programmers' are above. */
export const FIRST_PROGRAMMERS_NUMBER = 40_000;

function judgeOfNumber(id: string): "boj" | "programmers" {
  return Number(id) >= FIRST_PROGRAMMERS_NUMBER && entryFile("programmers", id) ? "programmers" : "boj";
}

/** The judge and number of a problem that has one. */
export function judgeAndNumber(
  id: string,
  { url, judge }: Settings,
): { judge: string; id: string } | undefined {
  const page = url ? problemAt(url) : { id, judge: judge ?? judgeOfNumber(id) };
  return page && /^\d+$/.test(page.id) ? page : undefined;
}

export function defined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

/** A catalogue is of no use to a problem that problem.json has made another kind of. */
export function layerUnder(id: string, own: Settings): Layer {
  const page = judgeAndNumber(id, own);
  if (!page || own.interactive || own.interactor) return NO_LAYER;
  const file = entryFile(page.judge, page.id);
  if (!file && page.judge === "programmers")
    return { ...NO_LAYER, gap: { text: say.notBuiltIn`${page.id} is not built in.` } };
  const layer = file ? builtInLayer(file) : page.judge === "boj" ? testcaseAcLayer(page.id) : NO_LAYER;
  const settings = defined({
    ...layer.settings,
    judge: page.judge === "programmers" ? page.judge : undefined,
  });
  const isCalled = profileOf({ ...settings, ...own } as Settings).function !== undefined;
  const fits = isCalled === Boolean(layer.settings.function) && (file || (own.judge ?? "boj") === "boj");
  return fits ? { ...layer, settings: settings as Settings } : NO_LAYER;
}

function ownParts(workspace: Workspace, folder: string): Parts {
  const part = (source: string): Part => ({ source, label: shown(source), place: workspace });
  const written = (stem: string): Part[] =>
    filesCalled(folder, stem)
      .filter((path) => !isTemplate(path))
      .slice(0, 1)
      .map(part);
  const like = (name: RegExp): Part[] =>
    programsIn(folder)
      .filter((path) => name.test(folded(basename(path))))
      .map(part);
  return {
    checker: written("checker").at(0),
    validators: like(/^validator\.\w+$/),
    generators: like(/^(generator|singlegen)/),
    brute: written("brute").at(0),
    references: written("reference"),
    inputs: [],
  };
}

/** Whether the user has said how outputs are to be compared. */
function hasOwnRule(own: Settings, { checker }: Parts): boolean {
  const rules = [own.checker, own.tolerance, own.absoluteTolerance, own.relativeTolerance, own.comparison];
  return [checker, ...rules].some((rule) => rule !== undefined);
}

function limitsNotes(own: Settings, { label, settings }: Layer): string[] {
  const [ours, theirs] = [statedLimits({ ...settings, ...own }), statedLimits(settings)];
  if (!isDeepStrictEqual(ours, statedLimits({})) || isDeepStrictEqual(ours, theirs)) return [];
  return [
    say.defaultLimits`problem.json has the default limits, but ${label} says ${seconds(theirs.timeLimitMs)} and ${theirs.memoryLimitMb} MB. Remove yours to use those.`,
  ];
}

/** `beneath` replaces the layer that the problem's number would give. */
export function loadChoice({ workspace, id, solution, outside }: Choice, beneath?: Layer): Problem {
  const folder = join(workspace.problemsFolder, id);
  const own = { ...outside?.settings, ...ownSettings({ folder }) };
  const [mine, under] = [ownParts(workspace, folder), beneath ?? layerUnder(id, own)];
  const isRuled = hasOwnRule(own, mine);
  const lacksChecker = Boolean(under.lacksChecker && !isRuled);
  const noChecker: Gap = {
    text: say.noChecker`${id} has several right answers, and the catalogue has no checker. Set "tolerance" or write checker.ts.`,
  };
  const parts: Parts = {
    description: under.description,
    checker: isRuled ? mine.checker : under.checker,
    validators: [...mine.validators, ...under.validators],
    generators: [...mine.generators, ...under.generators],
    brute: mine.brute,
    references: mine.references.length > 0 || lacksChecker ? mine.references : under.references,
    inputs: under.inputs,
  };
  const isAnswered = mine.brute !== undefined || parts.references.length > 0;
  return {
    id,
    workspace,
    folder,
    fixturesFolder: fixturesFolderOf(workspace, id),
    settings: { ...under.settings, ...own },
    parts,
    supplied: {
      label: under.label,
      samples: under.samples.length > 0 ? under.samples : (outside?.samples ?? []),
      settings: Object.fromEntries(Object.entries(under.settings).filter(([field]) => !(field in own))),
      takesNoInput: under.takesNoInput,
      lacksChecker,
      gap: isAnswered ? undefined : (under.gap ?? (lacksChecker ? noChecker : undefined)),
      notes: [...limitsNotes(own, under), ...under.notes],
    },
    solution,
    outside,
  };
}

export function loadProblem(workspace: Workspace, id: string): Problem {
  return loadChoice({ workspace, id });
}
