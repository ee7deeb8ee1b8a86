// Each of a problem's programs gets the verdict that it should.
import type { Account } from "../../base/core/account.ts";
import { Fault, UserError } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { counted } from "../../base/core/units.ts";
import type { CaseResult } from "../../verdict/judge/attempt.ts";
import { judgeProblem, type JudgeOptions, type ProblemResult } from "../../verdict/judge/judge.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import type { Declaration } from "./declaration.ts";

/** A program got another verdict than it should. */
export class Disagreement extends UserError {}

function account({ name, verdict, message, place }: CaseResult): Account {
  return { message: `${verdict} on ${name}${message ? `: ${message.split("\n")[0]}` : ""}`, place };
}

async function judged(problem: Problem, options: JudgeOptions): Promise<ProblemResult> {
  const result = await judgeProblem(problem, { ...options, skipsKept: true });
  const faulty = result.cases.find(({ verdict }) => verdict === "JE");
  if (result.verdict === "JE" && result.obstacle) throw new Fault(result.obstacle);
  if (faulty) throw new Fault(account(faulty));
  return result;
}

export async function mustPass(problem: Problem, options: JudgeOptions): Promise<string> {
  const { cases, unanswered, obstacle } = await judged(problem, options);
  const failed = cases.find(({ verdict }) => verdict !== "AC");
  if (obstacle ?? failed) throw new Disagreement(obstacle ?? account(failed!));
  const unchecked = unanswered.length > 0 ? `; ran on ${unanswered.length} with no answer` : "";
  return `AC on ${counted(cases.length, "case")}${unchecked}`;
}

/** A brute force or reference has no limits to keep. */
export function mustAgree(problem: Problem, solution: string, names: string[]): Promise<string> {
  if (names.length === 0) return Promise.resolve("no case to try it on");
  return mustPass(problem, { solution, limits: HELPER_LIMITS, only: (name) => names.includes(name) });
}

export async function mustFail(
  problem: Problem,
  solution: string,
  { verdict, cases }: Declaration,
  allNames: string[],
): Promise<string> {
  const unknown = cases.find((name) => !allNames.includes(name));
  if (unknown !== undefined)
    throw new Fault(`it declares ${verdict} on ${unknown}, but there is no such case`);
  const result = await judged(problem, {
    solution,
    only: (name) => cases.length === 0 || cases.includes(name),
  });
  const passed = cases.length > 0 && result.unanswered[0];
  if (passed) throw new Disagreement(`it declares ${verdict} but ran without a failure on ${passed.name}`);
  const other = cases.length > 0 && result.cases.find((each) => each.verdict !== verdict);
  if (other || result.verdict !== verdict)
    throw new Disagreement(
      `it declares ${verdict} but got ${other ? account(other).message : result.verdict}`,
    );
  return `${verdict} on ${cases.length > 0 ? cases.join(", ") : counted(result.cases.filter((each) => each.verdict === verdict).length, "case")}, as declared`;
}
