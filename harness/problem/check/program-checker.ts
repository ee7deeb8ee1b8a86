// testlib and Kattis checkers, each called by its own protocol.
import { mkdirSync } from "node:fs";
import { join, sep } from "node:path";
import { asHelper, build } from "../../running/compile/build.ts";
import { HELPER_LIMITS, withTime } from "../../base/core/limits.ts";
import { copyContent } from "../../base/files/content.ts";
import { withScratch } from "../../base/files/scratch.ts";
import { execute } from "../../running/run/execute.ts";
import type { Program } from "../../running/run/program.ts";
import type { Problem } from "../workspace/problem.ts";
import { CHECKER_TIMEOUT_MS, type Check } from "./check.ts";
import { refereeRuling, type HelperEntry } from "./protocol.ts";

const LIMITS = withTime(HELPER_LIMITS, CHECKER_TIMEOUT_MS);

export async function programChecker(
  problem: Problem,
  { file, protocol, args }: HelperEntry,
): Promise<Check> {
  const program = await asHelper(
    build({ ...problem.workspace, source: join(problem.folder, file), role: "helper" }),
  );
  return checkWith(program, protocol, args);
}

export function checkWith(program: Program, protocol: HelperEntry["protocol"], args: string[] = []): Check {
  return (files, { signal }) =>
    withScratch((folder) => {
      const copy = (side: keyof typeof files): string => copyContent(files[side], join(folder, side));
      const feedback = join(folder, "feedback");
      mkdirSync(feedback);
      const call =
        protocol === "testlib"
          ? { args: [copy("input"), copy("output"), copy("answer"), ...args] }
          : { args: [copy("input"), copy("answer"), feedback + sep, ...args], input: files.output };
      return execute(program, { limits: LIMITS, signal, ...call }, (run) =>
        refereeRuling({ role: "checker", protocol, program }, run, feedback),
      );
    });
}
