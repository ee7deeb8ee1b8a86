// Whether a script tests for a built-in before it uses it. A test counts only if it is of that very thing:
// `if (event.at)` says nothing of `times.at(-1)`.
import type { AnyNode } from "acorn";
import { bare, type Script } from "../../running/compile/script.ts";
import type { Use, Uses } from "./uses.ts";

/** Whether the value of `node` is only looked at, as by `typeof` or `if`. */
export function isProbe(script: Script, node: AnyNode): boolean {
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

export function isGuarded(uses: Uses, { name, node }: Use): boolean {
  const { script } = uses;
  const parent = script.parentOf(node);
  if (parent?.type === "CallExpression" && parent.callee === node && parent.optional) return true;
  if (uses.isImport(node)) return script.ancestorsOf(node).some(({ type }) => type === "TryStatement");
  const isSame = (other: AnyNode): boolean =>
    uses.nameOf(other) === name || script.textOf(other) === script.textOf(node);
  return script.nodes.some((other) => other.end <= node.start && isProbe(script, other) && isSame(other));
}
