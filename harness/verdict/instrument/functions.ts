import type { AnyNode, Function as FunctionNode } from "acorn";

export type AnyFunction = AnyNode & FunctionNode;

export function isFunction(node: AnyNode): node is AnyFunction {
  return (
    node.type === "FunctionDeclaration" ||
    node.type === "FunctionExpression" ||
    node.type === "ArrowFunctionExpression"
  );
}
