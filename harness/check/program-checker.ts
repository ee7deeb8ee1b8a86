// testlib and Kattis checkers, each by its own protocol.
import { mkdirSync } from "node:fs";
import { join, sep } from "node:path";
import { asHelper, build } from "../compile/build.ts";
import { Fault } from "../core/fault.ts";
import { HELPER_LIMITS, withTime } from "../core/limits.ts";
import type { Settings } from "../core/settings.ts";
import { firstLines } from "../core/text.ts";
import type { Verdict } from "../core/verdict.ts";
import { contentText, copyContent } from "../files/content.ts";
import { isFile } from "../files/disk.ts";
import { shown } from "../files/paths.ts";
import { withScratch } from "../files/scratch.ts";
import { execute } from "../run/execute.ts";
import type { Problem } from "../workspace/problem.ts";
import { CHECKER_TIMEOUT_MS, type Check } from "./check.ts";

type Declaration = NonNullable<Settings["checker"]>;

const VERDICT_BY_EXIT_CODE: Record<Declaration["protocol"], Record<number, Verdict>> = {
  testlib: { 0: "AC", 1: "WA", 2: "PE" },
  kattis: { 42: "AC", 43: "WA" },
};

const LIMITS = withTime(HELPER_LIMITS, CHECKER_TIMEOUT_MS);

// Node, Python and Java all exit with 1 on an uncaught error, which is testlib's code for WA.
const UNCAUGHT_ERROR = /^(Traceback \(most recent call last\)|Exception in thread )/m;

export async function programChecker(
  problem: Problem,
  { file, protocol, args = [] }: Declaration,
): Promise<Check> {
  const program = await asHelper(build({ ...problem.workspace, source: join(problem.folder, file) }));

  return (files, { signal }) =>
    withScratch(async (folder) => {
      const [input, output, answer] = (["input", "output", "answer"] as const).map((side) =>
        copyContent(files[side], join(folder, side)),
      );
      const feedback = join(folder, "feedback");
      mkdirSync(feedback);
      const call =
        protocol === "testlib"
          ? { args: [input, output, answer, ...args] }
          : { args: [input, answer, feedback + sep, ...args], input: { path: output } };
      return execute(
        program,
        { limits: LIMITS, signal, ...call },
        ({ record, stderrTail, stdoutPath, crash }) => {
          const said = [join(feedback, "judgemessage.txt"), stdoutPath]
            .filter(isFile)
            .map((path) => contentText({ path }, 2000));
          const message = firstLines(
            [said[0], stderrTail, said[1]].find((text) => text?.trim())?.trim() ?? "",
            5,
          );
          const crashed = record.killed || crash !== undefined || UNCAUGHT_ERROR.test(stderrTail);
          const verdict = crashed ? undefined : VERDICT_BY_EXIT_CODE[protocol][record.exitCode];
          if (verdict)
            return verdict === "AC"
              ? { verdict }
              : { verdict, message: message || "the checker rejected the output" };
          const how = record.killed
            ? "passed its time or memory limit"
            : `failed with exit code ${record.exitCode}`;
          throw new Fault(
            `The ${protocol} checker ${shown(program.source)} ${how}${message && `: ${message}`}`,
          );
        },
      );
    });
}
