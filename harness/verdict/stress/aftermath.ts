// What follows a search: the failure is saved, the line to blame is looked for, and what shows it is kept.
import { loadCasesFile } from "../../problem/cases/cases-file.ts";
import { KeptInputs } from "../../problem/cases/kept.ts";
import type { Recipe } from "../../problem/cases/recipe.ts";
import { Validator } from "../../problem/cases/validator.ts";
import { Fault, type Finding } from "../../base/core/fault.ts";
import { checkedRun, diagnose } from "../diagnose/diagnose.ts";
import { contentText } from "../../base/files/content.ts";
import { listCases } from "../judge/case-list.ts";
import { suspectsOf } from "../judge/notes.ts";
import type { Trial } from "../judge/trial.ts";
import { FixtureStore } from "../../problem/workspace/fixture-store.ts";
import { fixturesOf, isSavedByStress, keepReceipt } from "../../problem/workspace/fixtures.ts";
import type { SearchResult, Counterexample } from "./record.ts";

/** Where a failing input can be had again. */
export interface Saved {
  name: string;
  /** Absent for a case that is generated each time. */
  path?: string;
  as: "kept input" | "new fixture" | "case";
  /** Why a generated input may be illegal: no validator program has seen it, or it was made from one alone. */
  doubt?: "unvalidated" | "backwards";
  /** For a fixture that `stress` saved, the rule that it has come to break. */
  brokenRule?: string;
}

async function keep(
  { problem, kind }: Trial,
  recipe: Pick<Recipe, "name" | "order" | "maker">,
  { input, answer, first = input }: Pick<Counterexample, "input" | "answer" | "first">,
): Promise<{ name: string; path: string }> {
  const cases = await loadCasesFile(problem);
  const kept = new KeptInputs(problem, cases);
  const taken = listCases(problem, kind, cases).map(({ name }) => name);
  const name = await kept.keep(recipe.name, input, answer, taken);
  kept.noteOrigin(name, recipe, first);
  return { name, path: kept.pathOf(name) };
}

/** With `asFixture`, a whole case becomes one. An input that lacks its answer would be half a pair, so it is kept. */
export async function saveFailure(trial: Trial, failure: Counterexample, asFixture: boolean): Promise<Saved> {
  const { problem, kind, signal } = trial;
  const { result, recipe, input, answer } = failure;
  const cases = await loadCasesFile(problem);
  const [kept, validator] = [new KeptInputs(problem, cases), new Validator(problem, cases)];
  const { name, testCase } = result;
  const isBackwards = validator.part && validator.source === (recipe?.maker ?? kept.makerOf(name));
  const doubt = validator.label === undefined ? "unvalidated" : isBackwards ? "backwards" : undefined;
  const isKept = !recipe && kept.names().includes(name);
  const pair = recipe ? undefined : fixturesOf(problem).find((each) => each.name === name);
  if (pair && isSavedByStress(problem, name)) {
    const brokenRule = await validator.brokenRule(input, signal).catch((error: unknown) => {
      if (error instanceof Fault) return undefined;
      throw error;
    });
    return { name, path: pair.inputs[0], as: "case", doubt, brokenRule };
  }
  const ownPath = pair?.inputs[0] ?? (testCase && "path" in testCase.input ? testCase.input.path : undefined);
  if (!recipe && !isKept && (ownPath !== undefined || !asFixture)) return { name, path: ownPath, as: "case" };
  if (!asFixture || (answer === undefined && kind.needsAnswer))
    return { ...(await keep(trial, recipe ?? { name }, failure)), as: "kept input", doubt };
  const store = new FixtureStore(problem);
  const fixture = store.addText(store.nextName("stress"), input, answer);
  const { inputPath: path } = fixture;
  const files = answer === undefined ? [path] : [path, path.replace(/in$/, "out")];
  if (fixture.added) keepReceipt(problem, files, fixture.name);
  kept.forget(input);
  return { name: fixture.name, path, as: "new fixture", doubt };
}

/** `trial` must be of the source, since a finding names the user's own line. Each names a case that shows it. */
export async function findingsOf(trial: Trial, result: SearchResult, saved?: Saved): Promise<Finding[]> {
  const { judged, failure, passes } = result;
  if (failure?.recipe) {
    const findings = await diagnose(trial, failure.result);
    return findings.map((each) => ({ ...each, case: each.case && saved?.name }));
  }
  const attempts = passes.flatMap(({ attempt }) => attempt ?? []);
  const suspects = suspectsOf(trial, [...judged.cases, ...attempts]);
  const findings = await diagnose(trial, ...suspects);
  if (!failure) findings.push(...(await checkedRun(trial, passes)));
  for (const finding of findings) {
    const pass = passes.find(({ testCase }) => testCase.name === finding.case);
    if (!pass?.recipe) continue;
    const { input, answer } = pass.testCase;
    const shown = { input: contentText(input), answer: answer && contentText(answer) };
    finding.case = (await keep(trial, pass.recipe, shown)).name;
  }
  return findings;
}
