// Choosing among a package's programs those that we can run.
import { posix } from "node:path";
import { speedRank } from "../../../problem/catalog/layout.ts";
import { languageOf } from "../../../base/core/languages.ts";
import { naturalOrder } from "../../../base/core/names.ts";
import type { Helper, Package, Role } from "./package.ts";

/** Packages also spell C++ as .C and .c++. */
function extensionOf(source: string): string {
  return posix
    .extname(source)
    .replace(/^\.(C|c\+\+)$/, ".cpp")
    .toLowerCase();
}

export function isRunnable(source: string): boolean {
  return languageOf(extensionOf(source)) !== undefined;
}

export function helperFor(role: Role, source: string, call?: Helper["call"]): Helper {
  return { role, source, file: role + extensionOf(source), call };
}

/** Takes the best of programs that would each do, or says that none can be run. */
export function takeBest(found: Package, role: "reference" | "validator", sources: string[]): void {
  const rank = (source: string): number => speedRank(extensionOf(source));
  const [best] = sources.filter(isRunnable).toSorted((a, b) => rank(a) - rank(b) || naturalOrder(a, b));
  if (best !== undefined) found.helpers.push(helperFor(role, best));
  else if (sources.length > 0)
    found.warnings.push(`There is no ${role}: ${sources[0]} is in a language that tsjudge cannot run.`);
}

/** Takes a checker or interactor, without which the problem cannot be judged. */
export function takeJudging(found: Package, role: Role, source: string, call: Helper["call"]): void {
  if (isRunnable(source)) found.helpers.push(helperFor(role, source, call));
  else
    found.obstacles.push({
      role,
      reason: `its ${role}, ${source}, is in a language that tsjudge cannot run`,
    });
}
