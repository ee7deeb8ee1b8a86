// Makes every function of the user's own report its calls to the tracer. No line break is added.
import type { AnyNode, Function as FunctionNode, Pattern } from "acorn";
import { fullAncestor } from "acorn-walk";
import type MagicString from "magic-string";
import { rewrite, type Rewriting, type Rewritten } from "../instrument/rewrite.ts";
import type { Program } from "../run/program.ts";

export interface TracedFunction {
  name: string;
  parameters: string[];
  file: string;
  /** It names itself in a call, so it is recursive even if this input never makes it recurse. */
  callsItself: boolean;
}

export interface Instrumented extends Rewritten {
  functions: TracedFunction[];
}

type AnyFunction = AnyNode & FunctionNode;

export const ANONYMOUS = "(anonymous)";
const PLUMBING = /[\\/](node_modules[\\/]|lib[\\/](reader|writer)\.ts$)/;

function isFunction(node: AnyNode): node is AnyFunction {
  return (
    node.type === "FunctionDeclaration" ||
    node.type === "FunctionExpression" ||
    node.type === "ArrowFunctionExpression"
  );
}

function lastName(node: AnyNode | undefined): string | undefined {
  if (node?.type === "MemberExpression") return node.computed ? undefined : lastName(node.property);
  return node?.type === "Identifier" || node?.type === "PrivateIdentifier" ? node.name : undefined;
}

function nameOf(node: AnyFunction, ancestors: AnyNode[]): string {
  // `const fib = memoize((n) => …)` names the arrow fib too, but `const sums = rows.map(…)` does not.
  const [outer, parent] = ancestors.slice(-3, -1);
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

function boundNames(pattern: Pattern | null): string[] {
  if (pattern?.type === "Identifier") return [pattern.name];
  if (pattern?.type === "AssignmentPattern") return boundNames(pattern.left);
  if (pattern?.type === "RestElement") return boundNames(pattern.argument);
  if (pattern?.type === "ArrayPattern") return pattern.elements.flatMap(boundNames);
  if (pattern?.type !== "ObjectPattern") return [];
  return pattern.properties.flatMap((property) =>
    boundNames(property.type === "Property" ? property.value : property),
  );
}

function wrapFunction(script: MagicString, node: AnyFunction, id: number, parameters: string[]): void {
  const enter = `const __call = __tracer.enter(${id}, [${parameters.join(", ")}]); try {`;
  const leave = "} finally { __tracer.leave(__call); }";
  if (node.body.type === "BlockStatement") {
    const directive = node.body.body.findLast((statement) => "directive" in statement);
    script.appendLeft(directive?.end ?? node.body.start + 1, `;${enter}`);
    script.appendLeft(node.body.end - 1, `;__tracer.result(__call); ${leave}`);
  } else {
    script.prependRight(node.body.start, `{ ${enter} return __tracer.result(__call, `);
    script.appendLeft(node.body.end, `); ${leave} }`);
  }
}

function wrapFunctions({ code, tree, script, placeOf }: Rewriting): TracedFunction[] {
  const functions: TracedFunction[] = [];
  const selfCallers = new Set<AnyNode>();

  /** The user's file that a function was written in; nothing for esbuild's helpers and the library's IO. */
  function fileOf(node: AnyFunction): string | undefined {
    const file = placeOf(node)?.file;
    return file && !PLUMBING.test(file) && placeOf(node.body)?.file === file ? file : undefined;
  }

  // Children are visited first, so each outer edit lands around the inner ones.
  fullAncestor(tree, (node: AnyNode, _state, path) => {
    const ancestors = path as AnyNode[];
    if (node.type === "CallExpression") {
      const { callee } = node;
      const name =
        callee.type === "Identifier" ||
        (callee.type === "MemberExpression" && callee.object.type === "ThisExpression")
          ? lastName(callee)
          : undefined;
      const caller = ancestors.findLast(
        (each, index) =>
          isFunction(each) && nameOf(each, ancestors.slice(Math.max(0, index - 2), index + 1)) === name,
      );
      if (caller) selfCallers.add(caller);
    } else if (node.type === "ReturnStatement") {
      const owner = ancestors.findLast(isFunction);
      if (!owner || !fileOf(owner)) return;
      if (node.argument) {
        script.prependRight(node.argument.start, " __tracer.result(__call, (");
        script.appendLeft(node.argument.end, "))");
      } else
        script.appendLeft(
          node.start + "return".length,
          " __tracer.result(__call)" + (code[node.end - 1] === ";" ? "" : ";"),
        );
    } else if (isFunction(node)) {
      const file = fileOf(node);
      if (!file) return;
      const parameters = node.params.flatMap(boundNames);
      wrapFunction(script, node, functions.length, parameters);
      functions.push({ name: nameOf(node, ancestors), parameters, file, callsItself: selfCallers.has(node) });
    }
  });
  return functions;
}

export function instrument(program: Program): Instrumented {
  let functions: TracedFunction[] = [];
  const rewritten = rewrite(program, (rewriting) => (functions = wrapFunctions(rewriting)));
  return { ...rewritten, functions };
}
