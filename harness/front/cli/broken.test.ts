import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BROKEN, statusOf, testBrokenPrograms, verdictIn } from "../../../scripts/testing/broken.ts";
import { DOUBLE } from "../../../scripts/testing/command.ts";
import { folder } from "../../../scripts/testing/workspace.ts";

testBrokenPrograms({ slow: false });

const CAUSES = {
  "checker-async.je": "but returned a promise",
  "checker-exits.je": "process.exit() is not allowed",
  "checker-forgets.je": "but returned undefined",
  "checker-misreads.je": "could not read the input: line 1: expected an integer, found the end",
  "checker-rejects.wa": "never good enough",
  "checker-throws.je": /checker\.ts:1:\d+: SyntaxError/,
  "checker-undeclared.je": "Say in problem.json how to call",
  "checker-unexported.je": "must say: export default defineChecker",
  "interactive.je": "has no interactor.ts",
  "no-answer.je": "2.in has no answer. Add 2.out",
  "no-cases.je": "has no cases",
  "no-input.je": "2.out has no input. Add 2.in",
  "two-answers.je": "belong to one case but differ",
  "unknown-field.je": 'unknown field "timeLimit". Did you mean timeLimitMs?',
  "wrong-answer-file.wa": /expected "\d+", got "42"/,
};

test.each(readdirSync(join(BROKEN, "problems")))("problem %s", async (id) => {
  const workspace = folder({ "right.js": DOUBLE });
  for (const part of ["problems", "fixtures"])
    cpSync(join(BROKEN, part), workspace.path(part), { recursive: true });
  const result = await workspace.judge(id, "--solution", "right.js");
  expect(result).toMatchObject({ status: statusOf(verdictIn(id)), verdict: verdictIn(id) });
  expect(CAUSES).toHaveProperty([id]);
  expect(result.message ?? result.cases.findLast((each) => each.message).message).toMatch(CAUSES[id]);
});
