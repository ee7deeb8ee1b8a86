import type { AnyNode, Function as FunctionNode } from "acorn";

export type AnyFunction = AnyNode & FunctionNode;

export function isFunction(node: AnyNode): node is AnyFunction {
  return /^(Arrow)?Function(Declaration|Expression)$/.test(node.type);
}
