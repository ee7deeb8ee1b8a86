// What a submission uses that the judge's Node lacks. The survey in builtins.json alone says what that is.
import { isBuiltin } from "node:module";
import { lacks } from "../../running/compile/node-versions.ts";
import type { Account, Finding } from "../../base/core/fault.ts";
import type { Profile } from "../../base/core/profiles.ts";
import type { Use, Uses } from "./uses.ts";
import { say } from "../../base/core/language.ts";
import type { AnyNode } from "acorn";
import { bare, type Script } from "../../running/compile/script.ts";
import { isLibraryFile } from "../../base/files/clean-text.ts";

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

/** Whether the value of `node` is only looked at, as by `typeof` or `if`. */
function isProbe(script: Script, node: AnyNode): boolean {
  const parent = script.parentOf(node);
  if (parent?.type === "UnaryExpression" && parent.operator === "typeof") return true;
  // A missing global throws even there.
  if (!parent || (node.type === "Identifier" && !script.variableOf(node))) return false;
  if (parent.type === "ChainExpression") return isProbe(script, parent);
  if (parent.type === "UnaryExpression") return parent.operator === "!";
  if (parent.type === "BinaryExpression") return /^[=!]==?$/.test(parent.operator);
  if (parent.type === "LogicalExpression") return bare(parent.left) === node || isProbe(script, parent);
  return "test" in parent && !!parent.test && bare(parent.test) === node;
}

/** A test counts only if it is of that very thing: `if (event.at)` says nothing of `times.at(-1)`. */
function isGuarded(uses: Uses, { name, node }: Use): boolean {
  const { script } = uses;
  const parent = script.parentOf(node);
  if (parent?.type === "CallExpression" && parent.callee === node && parent.optional) return true;
  if (uses.isImport(node)) return script.ancestorsOf(node).some(({ type }) => type === "TryStatement");
  const isSame = (other: AnyNode): boolean =>
    uses.nameOf(other) === name || script.textOf(other) === script.textOf(node);
  return script.nodes.some((other) => other.end <= node.start && isProbe(script, other) && isSame(other));
}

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

export function missingBuiltIns(uses: Uses, profile: Profile): Inspection {
  const { script } = uses;
  const inspection: Inspection = { objections: [], findings: [] };
  /** With a doubt, it is only a warning. */
  function report(kind: string, use: Use, message: string, doubt: string | false): void {
    const place = script.placeOf(use.at);
    if (!place || isDead(uses, profile, use) || (use.mayBeOwn && isLibraryFile(place.file))) return;
    if (doubt) inspection.findings.push({ kind, place, message: `${message} ${doubt}` });
    else inspection.objections.push({ message, place });
  }
  const guardOf = (use: Use): string | false =>
    isGuarded(uses, use) &&
    say.guardedBuiltIn`The code tests for it, so the judge takes a path that was not run here.`;

  const missing = uses.all.filter(
    (use) => lacks(profile.nodeVersion, use.name) && !isProbe(script, use.node),
  );
  // One method can be missing under two names, as process.stdin.toArray is.
  for (const use of missing.filter(({ at }, index) => missing[index - 1]?.at !== at)) {
    const doubt = use.mayBeOwn
      ? say.mayBeOwnMethod`That is no harm if this is your own method of that name.`
      : guardOf(use);
    report("missing-built-in", use, missingMessage(profile, use.name), doubt);
  }
  for (const node of script.nodes.filter((each) => uses.isImport(each))) {
    const use = { name: uses.nameOf(node) ?? "", node, at: node };
    if (isBuiltin(use.name) || lacks(profile.nodeVersion, use.name)) continue;
    const what = use.name
      ? `The import of "${use.name.slice("node:".length)}"`
      : "An import whose name is computed";
    const message = `${what} cannot be inlined, and the judge gets only this one file. Use a plain import statement.`;
    report("left-import", use, message, guardOf(use));
  }
  return inspection;
}
