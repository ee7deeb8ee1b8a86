// Takes out of a submission what is only for use at home: lib/debug.ts, and a function problem's exports.
import type { AnyNode, FunctionDeclaration } from "acorn";
import { isLibraryFile } from "../../base/files/clean-text.ts";
import type { Mapped } from "../../running/compile/script.ts";
import { Rewriting } from "../instrument/rewrite.ts";
import { TracedScript } from "./origins.ts";

function isDebugFile(path: string): boolean {
  return isLibraryFile(path) && /[\\/]lib[\\/]debug\.ts$/.test(path);
}

function holds(outer: AnyNode, inner: AnyNode): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The outermost calls of `debug`, by any name. */
function callsOf(script: TracedScript, debug: FunctionDeclaration): AnyNode[] {
  // For `require` and for a namespace that is passed around, esbuild writes __export(namespace, { debug: … }).
  const namespaces = script.readsOf(debug.id).flatMap((read) => {
    const call = script.ancestorsOf(read).find(({ type }) => type === "CallExpression");
    const exports = call?.type === "CallExpression" && script.textOf(call.callee) === "__export";
    return exports ? [script.originOf(call.arguments[0]).root] : [];
  });
  function isDebug(callee: AnyNode): boolean {
    const { root, keys } = script.originOf(callee);
    const path = keys.filter((key) => key !== "call" && key !== "apply").join(".");
    const isRequired = root.type === "CallExpression" && script.textOf(root.callee) === "__toCommonJS";
    const owner = isRequired ? script.originOf(root.arguments[0]).root : root;
    return path === "" ? root === debug : path === "debug" && namespaces.includes(owner);
  }
  const calls = new Set(
    script.nodes.filter((node) => node.type === "CallExpression" && isDebug(node.callee)),
  );
  return [...calls].filter((call) => !script.ancestorsOf(call).some((outer) => calls.has(outer)));
}

/** `module.exports = …` and `exports.name = …`, alone or behind a test that there is a module. */
function isExport(script: TracedScript, node: AnyNode): boolean {
  if (node.type === "BlockStatement") return node.body.every((each) => isExport(script, each));
  if (node.type === "IfStatement")
    return (
      !node.alternate &&
      /\b(module|exports)\b/.test(script.textOf(node.test)) &&
      isExport(script, node.consequent)
    );
  if (node.type !== "ExpressionStatement" || node.expression.type !== "AssignmentExpression") return false;
  const { root } = script.originOf(node.expression.left);
  return root.type === "Identifier" && /^(module|exports)$/.test(root.name) && !script.variableOf(root);
}

class Trimmer extends Rewriting<TracedScript> {
  /** With its lines, if it has them to itself. */
  removeStatement(statement: AnyNode): void {
    const { code } = this.script;
    const { start, end } = statement;
    const lineStart = code.lastIndexOf("\n", start) + 1;
    const isListed = /^(Program|BlockStatement|SwitchCase)$/.test(this.script.parentOf(statement)!.type);
    if (isListed && code[end] === "\n" && code.slice(lineStart, start).trim() === "")
      this.edits.remove(lineStart, end + 1);
    else this.edits.overwrite(start, end, "{}");
  }

  removeDebug(debug: FunctionDeclaration): void {
    const { script, edits } = this;
    const calls = callsOf(script, debug);
    for (const call of calls) {
      const parent = script.parentOf(call)!;
      if (parent.type === "ExpressionStatement") this.removeStatement(parent);
      else edits.overwrite(call.start, call.end, "(void 0)");
    }
    const isGone = script.readsOf(debug.id).every((read) => calls.some((call) => holds(call, read)));
    // It may still be passed to something that calls it, as in rows.forEach(debug).
    if (!isGone) edits.overwrite(debug.body.start, debug.body.end, "{}");
    else {
      // The bundler's comment that names the file goes too.
      const label = /(?<=^|\n)\/\/ .*\n$/.exec(script.code.slice(0, debug.start))?.index ?? debug.start;
      edits.remove(label, debug.end + /^\n*/.exec(script.code.slice(debug.end))![0].length);
    }
  }
}

export function trimmed({ code, toSource }: Mapped, inputs: string[], dropsExports: boolean): Mapped {
  if (!dropsExports && !inputs.some(isDebugFile)) return { code, toSource };
  const script = new TracedScript({ code, toSource });
  const trimmer = new Trimmer(script);
  for (const node of script.nodes) {
    if (dropsExports && script.parentOf(node)?.type === "Program" && isExport(script, node))
      trimmer.removeStatement(node);
    if (node.type !== "FunctionDeclaration" || !/^debug\d*$/.test(node.id?.name ?? "")) continue;
    if (isDebugFile(script.placeOf(node)?.file ?? "")) trimmer.removeDebug(node as FunctionDeclaration);
  }
  return trimmer.result();
}
