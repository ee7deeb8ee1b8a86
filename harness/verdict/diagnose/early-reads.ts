// Bundling turns a top-level `const` or `let` into `var`. A read ahead of the declaration then gives undefined,
// where the source would have thrown. The checked program gets its `let` back, and so V8 finds such a read.
import type { AnyNode } from "acorn";
import type { Account, Finding } from "../../base/core/account.ts";
import type { Checks } from "./call-checks.ts";
import { say } from "../../base/core/language.ts";

export function restoreLet(checks: Checks, node: AnyNode): void {
  if (node.type !== "VariableDeclaration" || node.kind !== "var") return;
  if (/^(export\s+)?(const|let|class)\b/.test(checks.writtenAt(node)[1]))
    checks.edits.update(node.start, node.start + "var".length, "let");
}

/** `crash` is how a checked run of a bundle ended. */
export function earlyReads({ message = "", place }: Partial<Account> = {}): Finding[] {
  const name = /^ReferenceError: Cannot access '(.+)' before initialization/.exec(message)?.[1];
  if (!name || !place) return [];
  const words = say.earlyRead`${name} is undefined here, because its declaration has not run yet. Move that above the code that uses it.`;
  return [{ kind: "used-before-declaration", place, message: words }];
}
