// What the syntax tree tells the tracer: what functions are called, and which expressions use a grid or may store.
import type { AnyNode, CallExpression, Identifier, MemberExpression } from "acorn";
import { bare, type Script } from "../../running/compile/script.ts";
import { isFunction, type AnyFunction } from "../../verdict/instrument/functions.ts";

export const ANONYMOUS = "(anonymous)";

export function lastName(node: AnyNode | undefined): string | undefined {
  if (node?.type === "MemberExpression") return node.computed ? undefined : lastName(node.property);
  return node?.type === "Identifier" || node?.type === "PrivateIdentifier" ? node.name : undefined;
}

export function nameOf(script: Script, node: AnyFunction): string {
  // `const fib = memoize((n) => …)` names the arrow fib too, but `const sums = rows.map(…)` does not.
  const [parent, outer] = script.ancestorsOf(node);
  const holder = parent?.type === "CallExpression" && parent.callee.type === "Identifier" ? outer : parent;
  const target =
    holder?.type === "VariableDeclarator"
      ? holder.id
      : holder?.type === "AssignmentExpression"
        ? holder.left
        : holder && "key" in holder
          ? holder.key
          : undefined;
  return node.id?.name ?? lastName(target) ?? ANONYMOUS;
}

/** esbuild numbers a name that two files, or two scopes, both use. */
export function asWritten(name: string, source: string): string {
  return source.includes(name) ? name : name.replace(/\d+$/, "");
}

/** The built-in methods that are known to change nothing, or to do so only through a callback. */
const READS_ONLY =
  /^(at|get|has|keys|values|entries|slice|sub\w+|concat|join|split|includes|\w*[iI]ndexOf|find\w*|some|every|map|flat\w*|filter|reduce\w*|forEach|char\w+|\w+sWith|to[A-Z]\w+|trim\w*|repeat|replace\w*|from|is[A-Z]\w+)$/;

/** What an assignment, `++` or `delete` changes. */
function targetOf(node: AnyNode | undefined): AnyNode | undefined {
  if (node?.type === "AssignmentExpression") return bare(node.left);
  const changes =
    node?.type === "UpdateExpression" || (node?.type === "UnaryExpression" && node.operator === "delete");
  return changes ? bare(node.argument) : undefined;
}

/** It assigns to anything but a variable of the function that it stands in. */
export function assignsOutside(script: Script, node: AnyNode): boolean {
  const target = targetOf(node);
  if (!target) return false;
  return script.variableOf(target)?.scope.variableScope.block !== script.ancestorsOf(node).find(isFunction);
}

/** A call that is neither followed by the tracer nor known to be harmless. */
export function mayStore(
  script: Script,
  { callee }: CallExpression,
  isOwn: (node: AnyNode) => unknown,
): boolean {
  if (callee.type === "MemberExpression")
    return script.textOf(callee.object) !== "Math" && !READS_ONLY.test(lastName(callee) ?? "");
  const declared = script.variableOf(callee)?.identifiers[0];
  return declared !== undefined && !isOwn(declared as AnyNode);
}

/** The one rule for grids: `grid[y][x]` counts if it is assigned to, or if y and x are parameters. */
export function gridUse(script: Script, cell: MemberExpression): { grid: AnyNode; at: string[] } | undefined {
  const row = cell.object;
  if (!cell.computed || row.type !== "MemberExpression" || !row.computed) return undefined;
  if (!/^[\p{L}\d_$#.]+$/u.test(script.textOf(row.object))) return undefined;
  const indexes = [row.property, cell.property];
  if (indexes.every((index) => script.variableOf(index)?.defs[0]?.type === "Parameter"))
    return { grid: row.object, at: indexes.map((index) => (index as Identifier).name) };
  return targetOf(script.parentOf(cell)) === cell ? { grid: row.object, at: [] } : undefined;
}
