// Whether a script tests for a built-in before it uses it. A test counts only if it is of that very thing
// and decides whether the use is reached: `if (event.at)` says nothing of `times.at(-1)`.
import type { AnyNode } from "acorn";
import type { Script } from "./script.ts";
import type { Use, Uses } from "./uses.ts";

/** Whether the value of `node` is only looked at, as by `typeof` or `if`. */
export function isProbe(script: Script, node: AnyNode): boolean {
  const parent = script.parentOf(node)!;
  if (parent.type === "UnaryExpression" && parent.operator === "typeof") return true;
  // A missing global throws even there.
  if (node.type === "Identifier" && !script.variableOf(node)) return false;
  if (parent.type === "ChainExpression") return isProbe(script, parent);
  if (parent.type === "UnaryExpression") return parent.operator === "!";
  if (parent.type === "BinaryExpression") return /^[=!]==?$/.test(parent.operator);
  if (parent.type === "LogicalExpression") return parent.left === node || isProbe(script, parent);
  return "test" in parent && parent.test === node;
}

function leaves(statement: AnyNode | undefined): boolean {
  if (statement?.type === "BlockStatement") return leaves(statement.body.at(-1));
  return /^(Return|Throw|Break|Continue)Statement$/.test(statement?.type ?? "");
}

/** The conditions that decide whether `node` is reached. */
function conditionsOf(script: Script, node: AnyNode): AnyNode[] {
  return script
    .ancestorsOf(node)
    .flatMap((outer): AnyNode[] => {
      if (outer.type === "IfStatement" || outer.type === "ConditionalExpression") return [outer.test];
      if (outer.type === "LogicalExpression") return [outer.left];
      if (outer.type !== "BlockStatement" && outer.type !== "Program") return [];
      return outer.body.flatMap((each) =>
        each.type === "IfStatement" && leaves(each.consequent) ? [each.test] : [],
      );
    })
    .filter((condition) => condition.end <= node.start);
}

/** The operands of a condition, and of any variable that holds a part of it. */
function operandsOf(script: Script, node: AnyNode, seen = new Set<AnyNode>()): AnyNode[] {
  if (seen.has(node)) return [];
  seen.add(node);
  const value = script.valueOf(node);
  let parts: AnyNode[] = value?.keys.length === 0 ? [value.root] : [];
  if (node.type === "UnaryExpression") parts = [node.argument];
  if (node.type === "ChainExpression") parts = [node.expression];
  if (node.type === "BinaryExpression" || node.type === "LogicalExpression") parts = [node.left, node.right];
  return [node, ...parts.flatMap((part) => operandsOf(script, part, seen))];
}

export function isGuarded(script: Script, uses: Uses, { name, node }: Use): boolean {
  const parent = script.parentOf(node);
  if (parent?.type === "CallExpression" && parent.callee === node && parent.optional) return true;
  if (uses.isImport(node) && script.ancestorsOf(node).some(({ type }) => type === "TryStatement"))
    return true;
  const isSame = (operand: AnyNode): boolean =>
    uses.nameOf(operand) === name || script.textOf(operand) === script.textOf(node);
  return conditionsOf(script, node).some((condition) => operandsOf(script, condition).some(isSame));
}
