// Writes the file to submit, and then puts that very file to every test that we have.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { realSource } from "../../running/compile/build.ts";
import { Fault, type Account } from "../../base/core/fault.ts";
import { exitCodeOf, type ExitCode } from "../../base/core/verdict.ts";
import { sifted } from "../diagnose/sift.ts";
import { createFile, isFile, writeOutput } from "../../base/files/disk.ts";
import { sha256 } from "../../base/files/hash.ts";
import { readJson } from "../../base/files/json.ts";
import { shown } from "../../base/files/paths.ts";
import { withScratch } from "../../base/files/scratch.ts";
import type { ProblemResult } from "../judge/judge.ts";
import { marginNotes } from "../judge/notes.ts";
import { openTrial } from "../judge/trial.ts";
import { findingsOf, saveFailure, type Saved } from "../stress/aftermath.ts";
import { BUNDLE_BUDGET } from "../stress/budget.ts";
import { timedOf, type SearchResult } from "../stress/record.ts";
import { search, type SearchOptions } from "../stress/search.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { solutionOf } from "../../problem/workspace/solution.ts";
import { inspect } from "./inspect.ts";
import { BUNDLE_MARK, makeSubmission, type Submission } from "./submission.ts";
import { say } from "../../base/core/language.ts";
import type { Program } from "../../running/run/program.ts";

export interface BundleOptions extends Omit<Partial<SearchOptions>, "program"> {
  out?: string;
  /** The search has ended, and the findings come next. `margins` are the notes on its generated inputs. */
  onSearched?: (searched: SearchResult, saved: Saved | undefined, margins: string[]) => void;
}

export interface Bundled extends SearchResult {
  saved?: Saved;
  out: string;
  code: string;
  /** What `judge` gives, joined by a generated input that failed. Warnings are among its findings. */
  result: ProblemResult;
  /** Reasons why it would fail on the judge that no case shows. */
  objections: Account[];
  status: ExitCode;
}

/** Under a package.json that says "type": "module", `node dist/x.js` would not be CommonJS. */
function keepDistCommonJs(root: string): void {
  const manifest = join(root, "package.json");
  if (isFile(manifest) && (readJson(manifest) as { type?: string } | null)?.type === "module")
    createFile(join(root, "dist", "package.json"), '{ "type": "commonjs" }\n');
}

function write({ workspace, id }: Problem, { code, inputs }: Submission, chosen: string | undefined): string {
  const out = chosen ?? join(workspace.root, "dist", `${id}.js`);
  if (isFile(out) && inputs.includes(realSource(out)))
    throw new Fault(`${shown(out)} is a source of the bundle. Choose another file with --out.`);
  writeOutput(out, code, BUNDLE_MARK);
  if (chosen === undefined) keepDistCommonJs(workspace.root);
  return out;
}

export async function bundleProblem(problem: Problem, options: BundleOptions): Promise<Bundled> {
  const submission = await makeSubmission(problem, options.solution ?? solutionOf(problem));
  const out = write(problem, submission, options.out);
  const { code, inputs, toSource } = submission;
  const searched = await withScratch((folder) => {
    // What runs is a private copy, since another call may write the same file meanwhile.
    const artifact = join(folder, "main.cjs");
    writeFileSync(artifact, code);
    const key = sha256([code]);
    const program: Program = { language: "node", source: out, artifact, key, inputs, toSource };
    return search(problem, { budget: BUNDLE_BUDGET, ...options, program });
  });
  options.signal?.throwIfAborted();
  const { judged, record, failure } = searched;
  const saved = failure && (await saveFailure(judged.trial!, failure, false));
  const margins = judged.trial && !failure ? marginNotes(judged.trial, timedOf(searched)) : [];
  options.onSearched?.(searched, saved, margins);

  options.onProgress?.(
    failure ? say.blaming`looking for the line to blame` : say.watchingRun`watching a run for traps`,
  );
  const seen =
    judged.obstacle || (options.quick && !failure)
      ? []
      : await findingsOf(await openTrial(problem, options), searched, saved);
  const inspection = inspect(problem, submission);
  const generated = failure?.recipe ? [{ ...failure.result, name: saved!.name }] : [];
  const breakages = record.broken.map(({ account }) => account.message);
  const result = {
    ...judged,
    verdict: generated.at(0)?.verdict ?? judged.verdict,
    cases: [...judged.cases, ...generated],
    notes: [...judged.notes, ...record.skipped, ...breakages, ...margins],
    findings: sifted([...seen, ...inspection.findings]),
  };
  // The advice is about this call's bytes, so those are what the file must hold.
  write(problem, submission, options.out);
  const { objections } = inspection;
  const status = objections.length > 0 ? 1 : exitCodeOf(result.verdict);
  return { ...searched, saved, out, code, result, objections, status };
}
