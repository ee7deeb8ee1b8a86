// What a submission uses that the judge's Node lacks. The survey in builtins.json alone says what that is.
import { isBuiltin } from "node:module";
import { lacks } from "../../running/compile/node-versions.ts";
import { builtInMethodCalls } from "../../running/compile/type-check.ts";
import type { Account, Finding, Place } from "../../base/core/account.ts";
import type { Profile } from "../../base/core/profiles.ts";
import { isGuarded, isProbe } from "./guards.ts";
import type { Use, Uses } from "./uses.ts";
import { say } from "../../base/core/language.ts";

export interface Inspection {
  /** Reasons why the submission would fail on the judge. */
  objections: Account[];
  findings: Finding[];
}

const REPLACEMENTS: Record<string, string> = {
  ".at": "items[items.length - 1]",
  ".toSorted": "[...items].sort(…)",
  ".toReversed": "[...items].reverse()",
  ".toSpliced": "[...items.slice(0, from), ...added, ...items.slice(to)]",
  ".with": "Object.assign([...items], { [index]: value })",
  ".findLast": "[...items].reverse().find(…)",
  structuredClone: "grid.map((row) => [...row])",
  "process.stdin.toArray": 'readFileSync(0, "utf8")',
};

/** A script that is submitted as it stands may hold functions that nothing calls. */
function isDead({ script }: Uses, profile: Profile, { node }: Use): boolean {
  return script.ancestorsOf(node).some((outer) => {
    if (outer.type !== "FunctionDeclaration" || !outer.id || outer.id.name === profile.function) return false;
    return script.readsOf(outer.id).every(({ start }) => start > outer.start && start < outer.end);
  });
}

function missingMessage(profile: Profile, name: string): string {
  const advice = name in REPLACEMENTS ? say.useInstead` Use ${REPLACEMENTS[name]}.` : "";
  const shownName = name
    .replace(/^\.|^node:(?=\w+\.)/, "")
    .replace(/^Iterator\.prototype\./, "An iterator's ");
  return say.missingBuiltIn`${shownName} does not exist in ${profile.name}'s Node ${profile.nodeVersion}.${advice}`;
}

/** `files` are the sources that the type checker reads. */
export async function missingBuiltIns(uses: Uses, profile: Profile, files: string[]): Promise<Inspection> {
  const { script } = uses;
  const missing = uses.all.filter(
    (use) =>
      lacks(profile.nodeVersion, use.name) && !isProbe(script, use.node) && !isDead(uses, profile, use),
  );
  const onBuiltIns = missing.some(({ mayBeOwn }) => mayBeOwn) ? await builtInMethodCalls(files) : [];
  const inspection: Inspection = { objections: [], findings: [] };
  for (const [index, use] of missing.entries()) {
    const place = script.placeOf(use.at);
    // One method can be missing under two names, as process.stdin.toArray is.
    if (!place || missing[index - 1]?.at === use.at) continue;
    const isHere = (call: Place): boolean =>
      call.file === place.file && call.line === place.line && call.column === place.column;
    const message = missingMessage(profile, use.name);
    const warn = (reason: string): number =>
      inspection.findings.push({ kind: "missing-built-in", place, message: `${message} ${reason}` });
    if (use.mayBeOwn && !onBuiltIns) warn("tsc could not run, to tell whether this is a method of your own.");
    else if (use.mayBeOwn && !onBuiltIns!.some(isHere)) continue;
    else if (isGuarded(uses, use))
      warn(say.guardedBuiltIn`The code tests for it, so the judge takes a path that was not run here.`);
    else inspection.objections.push({ message, place });
  }
  return inspection;
}

export function leftImports(uses: Uses, profile: Profile): Inspection {
  const { script } = uses;
  const inspection: Inspection = { objections: [], findings: [] };
  for (const node of script.nodes.filter((each) => uses.isImport(each))) {
    const use = { name: uses.nameOf(node) ?? "", node, at: node };
    const place = script.placeOf(node);
    if (!place || isBuiltin(use.name) || lacks(profile.nodeVersion, use.name) || isDead(uses, profile, use))
      continue;
    const what = use.name
      ? `The import of "${use.name.slice("node:".length)}"`
      : "An import whose name is computed";
    const message = `${what} cannot be inlined, and the judge gets only this one file. Use a plain import statement.`;
    if (isGuarded(uses, use)) inspection.findings.push({ kind: "left-import", place, message });
    else inspection.objections.push({ message, place });
  }
  return inspection;
}
