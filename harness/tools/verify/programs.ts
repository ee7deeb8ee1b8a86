// Each of a problem's programs gets the verdict that it should.
import type { Account } from "../../base/core/account.ts";
import { Fault, UserError } from "../../base/core/fault.ts";
import { HELPER_LIMITS } from "../../base/core/limits.ts";
import { counted } from "../../base/core/units.ts";
import { VERDICTS, type Verdict } from "../../base/core/verdict.ts";
import { shown } from "../../base/files/paths.ts";
import { readSource } from "../../base/files/source.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import type { CaseResult } from "../../verdict/judge/attempt.ts";
import { judgeProblem, type JudgeOptions, type ProblemResult } from "../../verdict/judge/judge.ts";

/** A program in wrong/ or variants/ says in a comment how it must fail: "verdict: TLE on sorted, reversed". */
interface Declaration {
  verdict: Verdict;
  /** The cases that must each get it. If there are none, the problem as a whole must. */
  cases: string[];
}

function declarationOf(path: string): Declaration | undefined {
  const line = /^\s*(?:\/\/|#)\s*verdict:(.*)$/im.exec(readSource(path).text)?.[1].trim();
  if (line === undefined) return undefined;
  const [, word = "", names = ""] = /^(\w+)(?:\s+on\s+(.+))?$/i.exec(line) ?? [];
  const verdict = VERDICTS.find((each) => each === word.toUpperCase() && each !== "AC" && each !== "JE");
  if (!verdict)
    throw new Fault(
      `${shown(path)}: cannot read "verdict: ${line}". Write it like "verdict: WA" or "verdict: TLE on sorted, reversed".`,
    );
  return {
    verdict,
    cases: names
      .trim()
      .split(/\s*,\s*/)
      .filter(Boolean),
  };
}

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

async function mustFail(
  problem: Problem,
  solution: string,
  { verdict, cases }: Declaration,
): Promise<string> {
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

/** A variant must pass the cases of which it declares nothing. `names` are those of all the cases. */
export async function mustBeAsDeclared(
  problem: Problem,
  solution: string,
  folder: "variants" | "wrong",
  names: string[],
): Promise<string> {
  const declared = declarationOf(solution);
  if (!declared && folder === "wrong")
    throw new Fault('it must say how it fails, in a comment such as "// verdict: WA"');
  if (!declared) return mustPass(problem, { solution });
  const unknown = declared.cases.find((name) => !names.includes(name));
  if (unknown) throw new Fault(`it declares ${declared.verdict} on ${unknown}, but there is no such case`);
  const failing = await mustFail(problem, solution, declared);
  const rest = names.filter((name) => !declared.cases.includes(name));
  if (folder === "wrong" || declared.cases.length === 0 || rest.length === 0) return failing;
  return `${await mustPass(problem, { solution, only: (name) => rest.includes(name) })}; ${failing}`;
}
