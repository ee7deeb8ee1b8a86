// What functions and their parameters are called, read from the syntax tree.
import type { AnyNode } from "acorn";
import type { Script } from "../../running/compile/script.ts";
import type { AnyFunction } from "../../verdict/instrument/functions.ts";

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
