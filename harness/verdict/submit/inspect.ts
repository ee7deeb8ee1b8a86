// What would go wrong with a submission on the judge, even on a path that no case reaches.
import { ecmaVersionOf } from "../../running/compile/node-versions.ts";
import { Script } from "../../running/compile/script.ts";
import type { Account } from "../../base/core/account.ts";
import { messageOf } from "../../base/core/fault.ts";
import { sourceSize, type Profile } from "../../base/core/profiles.ts";
import { profileOf } from "../../base/core/settings.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { typeErrors } from "../diagnose/type-errors.ts";
import { missingBuiltIns, type Inspection } from "./built-ins.ts";
import { TracedScript } from "./origins.ts";
import { risks } from "./risks.ts";
import type { Submission } from "./submission.ts";
import { Uses } from "./uses.ts";
import { say } from "../../base/core/language.ts";

function newSyntax(submission: Submission, { name, nodeVersion }: Profile): Account[] {
  try {
    void new Script(submission, ecmaVersionOf(nodeVersion));
    return [];
  } catch (error) {
    const { line, column } = (error as { loc: { line: number; column: number } }).loc;
    const reason = messageOf(error).replace(/ \(\d+:\d+\)$/, "");
    const message = say.missingSyntax`${name}'s Node ${nodeVersion} lacks this syntax: ${reason}.`;
    return [{ message, place: submission.toSource(line, column + 1) }];
  }
}

function excessSize({ code }: Submission, profile: Profile): Account[] {
  const { size, unit } = profile.sourceLimit;
  const actual = sourceSize(code, profile);
  const message = say.sourceTooLong`The bundle has ${actual} ${unit}s, over ${profile.name}'s source limit of ${size}.`;
  return actual > size ? [{ message }] : [];
}

function onceALine<Item extends Account>(items: Item[]): Item[] {
  const keyOf = ({ place, message }: Item): string => JSON.stringify([place?.file, place?.line, message]);
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

export async function inspect(problem: Problem, submission: Submission): Promise<Inspection> {
  const { inputs, entry } = submission;
  const profile = profileOf(problem.settings);
  const uses = new Uses(new TracedScript(submission));
  const files = inputs.filter((path) => !/[\\/]node_modules[\\/]|\.json$/.test(path) || path === entry);
  const { objections, findings } = missingBuiltIns(uses, profile);
  objections.push(...newSyntax(submission, profile), ...excessSize(submission, profile));
  findings.push(...risks(uses, problem), ...(await typeErrors(files)));
  return { objections: onceALine(objections), findings: onceALine(findings) };
}
