// What would go wrong with a submission on the judge, even on a path that no case reaches.
import { ecmaVersionOf } from "../../running/compile/node-versions.ts";
import { Script } from "../../running/compile/script.ts";
import { typeCheck } from "../../running/compile/type-check.ts";
import type { Account, Finding } from "../../base/core/account.ts";
import { messageOf } from "../../base/core/fault.ts";
import { sourceSize, type Profile } from "../../base/core/profiles.ts";
import { profileOf } from "../../base/core/settings.ts";
import type { Problem } from "../../problem/workspace/problem.ts";
import { leftImports, missingBuiltIns } from "./built-ins.ts";
import type { Inspection, Inspected } from "./inspection.ts";
import { TracedScript } from "./origins.ts";
import { risks } from "./risks.ts";
import type { Submission } from "./submission.ts";
import { Uses } from "./uses.ts";

const MOST_TYPE_ERRORS = 10;
const TYPESCRIPT = /(?<!\.d)\.[cm]?ts$/i;

async function typeErrors(files: string[], entry: string): Promise<Finding[]> {
  if (!files.some((file) => TYPESCRIPT.test(file))) return [];
  const diagnostics = await typeCheck(files);
  const kind = "type-error";
  if (!diagnostics)
    return [
      { kind, place: { file: entry, line: 1 }, message: "tsc could not run, so types were not checked." },
    ];
  const errors = diagnostics.filter(({ place }) => TYPESCRIPT.test(place.file));
  const unshown = errors.length - MOST_TYPE_ERRORS;
  return errors.slice(0, MOST_TYPE_ERRORS).map(({ place, message }, index) => {
    const more = unshown > 0 && index === MOST_TYPE_ERRORS - 1 ? ` (${unshown} more follow.)` : "";
    return { kind, place, message: `type error: ${message}${more}` };
  });
}

function newSyntax(submission: Submission, { name, nodeVersion }: Profile): Account[] {
  try {
    void new Script(submission, ecmaVersionOf(nodeVersion));
    return [];
  } catch (error) {
    const { line, column } = (error as { loc: { line: number; column: number } }).loc;
    const reason = messageOf(error).replace(/ \(\d+:\d+\)$/, "");
    return [
      {
        message: `${name}'s Node ${nodeVersion} lacks this syntax: ${reason}.`,
        place: submission.toSource(line, column + 1),
      },
    ];
  }
}

function excessSize({ code }: Submission, profile: Profile): Account[] {
  const { size, unit } = profile.sourceLimit;
  const actual = sourceSize(code, profile);
  return actual > size
    ? [{ message: `The bundle has ${actual} ${unit}s, over ${profile.name}'s source limit of ${size}.` }]
    : [];
}

function onceALine<Item extends Account>(items: Item[]): Item[] {
  const keyOf = ({ place, message }: Item): string => JSON.stringify([place?.file, place?.line, message]);
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

export async function inspect(problem: Problem, submission: Submission): Promise<Inspection> {
  const { inputs, entry } = submission;
  const profile = profileOf(problem.settings);
  const script = new TracedScript(submission);
  const subject: Inspected = {
    script,
    uses: new Uses(script),
    profile,
    files: inputs.filter((path) => !/[\\/]node_modules[\\/]|\.json$/.test(path) || path === entry),
    placeOf: (node) => script.placeOf(node),
  };
  const imports = leftImports(subject);
  const [builtIns, types] = await Promise.all([missingBuiltIns(subject), typeErrors(subject.files, entry)]);
  return {
    objections: onceALine([
      ...builtIns.objections,
      ...imports.objections,
      ...newSyntax(submission, profile),
      ...excessSize(submission, profile),
    ]),
    findings: onceALine([...builtIns.findings, ...imports.findings, ...risks(subject, problem), ...types]),
  };
}
