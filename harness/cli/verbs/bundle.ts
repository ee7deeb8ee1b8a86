import { join } from "node:path";
import { realSource } from "../../compile/build.ts";
import { placeName } from "../../compile/compile-error.ts";
import { buildScript } from "../../compile/node.ts";
import { messageAt } from "../../files/source.ts";
import { Fault } from "../../core/fault.ts";
import { profileOf } from "../../core/settings.ts";
import { byteSize, counted } from "../../core/units.ts";
import { exitCodeOf, type ExitCode } from "../../core/verdict.ts";
import { createFile, isFile } from "../../files/disk.ts";
import { readJson } from "../../files/json.ts";
import { writeOutput } from "../../files/output-file.ts";
import { shown, userPath } from "../../files/paths.ts";
import { narrowPass } from "../../judge/notes.ts";
import { harmless, labelled, paint } from "../../report/style.ts";
import type { Finding } from "../../submit/finding.ts";
import { inspect, sourceSize } from "../../submit/inspect.ts";
import { BUNDLE_MARK, makeSubmission } from "../../submit/submission.ts";
import { findProblem, solutionOf } from "../../workspace/problem.ts";
import { openWorkspace, solutionOptions, type SolutionFlags } from "../call.ts";
import { judgeOnScreen } from "../judge-on-screen.ts";
import { outputScreen } from "../terminal.ts";

/** Under a package.json that says "type": "module", `node dist/x.js` would not be CommonJS. */
function keepDistCommonJs(root: string): void {
  const manifest = join(root, "package.json");
  if (isFile(manifest) && (readJson(manifest) as { type?: string } | null)?.type === "module") {
    createFile(join(root, "dist", "package.json"), '{ "type": "commonjs" }\n');
  }
}

async function printFinding({ severity, message, place }: Finding): Promise<void> {
  const plain = place ? `${placeName(place)}: ${message}` : message;
  const text = place?.column === undefined ? plain : await messageAt(place, message);
  outputScreen().print(labelled(outputScreen(), severity, text));
}

async function copyToClipboard(code: string): Promise<string> {
  const { writeText } = await import("tinyclip");
  return writeText(code).then(
    () => "Copied to the clipboard. ",
    () => "No clipboard could be reached, so copy the file yourself. ",
  );
}

export async function main(id: string, flags: SolutionFlags & { out?: string }): Promise<ExitCode> {
  const workspace = openWorkspace(flags);
  const problem = findProblem(workspace, id);
  const profile = profileOf(problem.settings);
  const { solution = solutionOf(problem), node } = solutionOptions(flags);
  const submission = await makeSubmission(solution, workspace.root);

  const out =
    flags.out === undefined ? join(workspace.root, "dist", `${problem.id}.js`) : userPath(flags.out);
  if (isFile(out) && submission.inputs.includes(realSource(out)))
    throw new Fault(`${shown(out)} is a source of the bundle. Choose another file with --out.`);
  writeOutput(out, submission.code, BUNDLE_MARK);
  if (flags.out === undefined) keepDistCommonJs(workspace.root);

  const findings = await inspect(submission, profile);
  const program = await buildScript({ source: out, cacheFolder: workspace.cacheFolder });
  const { verdict, cases, limits } = await judgeOnScreen(problem, {
    program: { ...program, toSource: submission.toSource },
    node,
  });
  for (const finding of findings) await printFinding(finding);

  const screen = outputScreen();
  const amount = (size: number): string =>
    profile.sourceLimit.unit === "byte" ? byteSize(size) : counted(size, "character");
  screen.print(
    harmless(
      `${shown(out)}: ${amount(sourceSize(submission.code, profile))} of ${profile.name}'s ${amount(profile.sourceLimit.size)}`,
    ),
  );
  const wouldFail = findings.some(({ severity }) => severity === "error");
  if (wouldFail || verdict !== "AC") {
    screen.print(
      paint(
        screen,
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
