// Small questions about a syntax tree.
import type { AnyNode, CallExpression, NewExpression } from "acorn";
import type { Place } from "../../base/core/fault.ts";
import { isLibraryFile } from "../../base/files/clean-text.ts";
import { bare, type Path, type Script } from "../../running/compile/script.ts";

/** Nothing for the library's code, or the bundler's. */
export function ownPlaceOf(script: Script, node: AnyNode): Place | undefined {
  const place = script.placeOf(node);
  return place && !isLibraryFile(place.file) ? place : undefined;
}

/** The path of what encloses the last node, parentheses aside. */
export function above(path: Path): Path {
  return path.slice(0, path.findLastIndex((node, at) => at < path.length - 1 && bare(node) === node) + 1);
}

export function parentOf(path: Path): AnyNode {
  return above(path).at(-1)!;
}

/** "Math.max" for that name, and "" for anything that is not a dotted name. */
export function dottedName(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression" || node.computed || node.optional) return "";
  const owner = dottedName(node.object);
  return owner && `${owner}.${dottedName(node.property)}`;
}

/** The last word of what is called: "push" for `rows[i].push(x)`. */
export function calledName({ callee }: CallExpression | NewExpression): string {
  return dottedName(callee.type === "MemberExpression" && !callee.computed ? callee.property : callee);
}

export function literalOf(node: AnyNode | undefined): unknown {
  const inner = node && bare(node);
  return inner?.type === "Literal" ? inner.value : undefined;
}

/** "+" for both `a + b` and `a += b`. */
export function operatorOf(node: AnyNode): string {
  if (node.type === "BinaryExpression") return node.operator;
  return node.type === "AssignmentExpression" ? node.operator.slice(0, -1) : "";
}

export function operandsOf(node: AnyNode): AnyNode[] {
  return node.type === "BinaryExpression" || node.type === "AssignmentExpression"
    ? [bare(node.left), bare(node.right)]
    : [];
}

export function isLoop(node: AnyNode): boolean {
  return /^(For|While|DoWhile)/.test(node.type);
}

/** Whether a `?.` further left can skip this node. Wrapping it would end the skip too early. */
export function isSkippable(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || isSkippable(node.object);
  return node.type === "CallExpression" && (node.optional || isSkippable(node.callee));
}
