// Writes the file to submit, and then puts that very file to every test that we have.
import { join } from "node:path";
import { realSource } from "../compile/build.ts";
import { buildScript } from "../compile/node.ts";
import type { Account } from "../core/account.ts";
import { Fault } from "../core/fault.ts";
import { exitCodeOf, type ExitCode } from "../core/verdict.ts";
import { createFile, isFile } from "../files/disk.ts";
import { readJson } from "../files/json.ts";
import { writeOutput } from "../files/output-file.ts";
import { shown } from "../files/paths.ts";
import { judgeProblem, type JudgeEvents, type ProblemResult } from "../judge/judge.ts";
import { solutionOf, type Problem } from "../workspace/problem.ts";
import { inspect } from "./inspect.ts";
import { BUNDLE_MARK, makeSubmission, type Submission } from "./submission.ts";

export interface BundleOptions extends JudgeEvents {
  solution?: string;
  node?: string;
  out?: string;
  signal?: AbortSignal;
  /** The problem's own cases have been judged; the other checks come next. */
  onJudged?: (result: ProblemResult) => void;
}

export interface Bundled {
  out: string;
  code: string;
  result: ProblemResult;
  /** Reasons why it would fail on the judge that no case shows. Warnings are among the result's findings. */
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
  const { workspace } = problem;
  const submission = await makeSubmission(problem, options.solution ?? solutionOf(problem));
  const out = write(problem, submission, options.out);
  const { objections, findings } = await inspect(problem, submission);
  const script = await buildScript({ cacheFolder: workspace.cacheFolder, source: out });
  const result = await judgeProblem(problem, {
    ...options,
    program: { ...script, toSource: submission.toSource },
  });
  options.onJudged?.(result);
  return {
    out,
    code: submission.code,
    result: { ...result, findings: [...result.findings, ...findings] },
    objections,
    status: objections.length > 0 ? 1 : exitCodeOf(result.verdict),
  };
}
