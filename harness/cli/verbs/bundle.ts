import { join } from "node:path";
import type { Command } from "commander";
import { realSource } from "../../compile/build.ts";
import { buildScript } from "../../compile/node.ts";
import { Fault } from "../../core/fault.ts";
import { sourceSize } from "../../core/profiles.ts";
import { profileOf } from "../../core/settings.ts";
import { byteSize, counted } from "../../core/units.ts";
import { exitCodeOf, type ExitCode } from "../../core/verdict.ts";
import { createFile, isFile } from "../../files/disk.ts";
import { readJson } from "../../files/json.ts";
import { writeOutput } from "../../files/output-file.ts";
import { shown, userPath } from "../../files/paths.ts";
import { narrowPass } from "../../judge/notes.ts";
import { labelledAccount } from "../../report/account.ts";
import { paint } from "../../report/style.ts";
import { inspect } from "../../submit/inspect.ts";
import { BUNDLE_MARK, makeSubmission } from "../../submit/submission.ts";
import { solutionOf } from "../../workspace/problem.ts";
import { chooseProblem, solutionOptions, type SolutionFlags } from "../call.ts";
import { ID, NODE, SOLUTION } from "../flags.ts";
import { judgeOnScreen } from "../judge-on-screen.ts";
import { outputScreen } from "../terminal.ts";

/** Under a package.json that says "type": "module", `node dist/x.js` would not be CommonJS. */
function keepDistCommonJs(root: string): void {
  const manifest = join(root, "package.json");
  if (isFile(manifest) && (readJson(manifest) as { type?: string } | null)?.type === "module") {
    createFile(join(root, "dist", "package.json"), '{ "type": "commonjs" }\n');
  }
}

async function copyToClipboard(code: string): Promise<string> {
  const { writeText } = await import("tinyclip");
  return writeText(code).then(
    () => "Copied to the clipboard. ",
    () => "No clipboard could be reached, so copy the file yourself. ",
  );
}

export function declare(command: Command): void {
  command
    .description("write one file to submit, check it and judge it")
    .argument(...ID)
    .option(...SOLUTION)
    .option("--out <file>", "where to write it (default: dist/<id>.js)")
    .option(...NODE);
}

export async function main(id: string, flags: SolutionFlags & { out?: string }): Promise<ExitCode> {
  const problem = chooseProblem(id, flags);
  const { workspace } = problem;
  const profile = profileOf(problem.settings);
  const { solution = solutionOf(problem), node } = solutionOptions(flags);
  const submission = await makeSubmission(solution, workspace.root);

  const out =
    flags.out === undefined ? join(workspace.root, "dist", `${problem.id}.js`) : userPath(flags.out);
  if (isFile(out) && submission.inputs.includes(realSource(out)))
    throw new Fault(`${shown(out)} is a source of the bundle. Choose another file with --out.`);
  writeOutput(out, submission.code, BUNDLE_MARK);
  if (flags.out === undefined) keepDistCommonJs(workspace.root);

  const objections = await inspect(submission, profile);
  const program = await buildScript({ ...workspace, source: out });
  const { verdict, cases, limits } = await judgeOnScreen(problem, {
    program: { ...program, toSource: submission.toSource },
    node,
  });
  for (const objection of objections) outputScreen().print(labelledAccount(objection.severity, objection));

  const screen = outputScreen();
  const amount = (size: number): string =>
    profile.sourceLimit.unit === "byte" ? byteSize(size) : counted(size, "character");
  screen.print(
    `${shown(out)}: ${amount(sourceSize(submission.code, profile))} of ${profile.name}'s ${amount(profile.sourceLimit.size)}`,
  );
  const wouldFail = objections.some(({ severity }) => severity === "error");
  if (wouldFail || verdict !== "AC") {
    screen.print(
      paint(
        "red",
        verdict === "JE" && !wouldFail
          ? "It could not be judged."
          : `Do not submit it yet: it would fail on ${profile.name}.`,
      ),
    );
    return wouldFail ? 1 : exitCodeOf(verdict);
  }
  const copied = process.stdout.isTTY ? await copyToClipboard(submission.code) : "";
  const advice = narrowPass(cases, limits!.cpuMs)
    ? `Make it faster first: it may time out on ${profile.name}.`
    : "Submit it as Node.js.";
  screen.print(copied + advice);
  return 0;
}
