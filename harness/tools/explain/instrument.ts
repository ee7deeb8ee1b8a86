// Makes every function of the user's own report its calls to the tracer. No line break is added.
import type { AnyNode, CallExpression, MemberExpression, NewExpression, ReturnStatement } from "acorn";
import type { Place } from "../../base/core/fault.ts";
import { isLibraryFile } from "../../base/files/clean-text.ts";
import type { Mapped, Script } from "../../running/compile/script.ts";
import type { Program } from "../../running/run/program.ts";
import { isFunction, type AnyFunction } from "../../verdict/instrument/functions.ts";
import { Rewriting, scriptOf } from "../../verdict/instrument/rewrite.ts";
import { lastName, nameOf, assignsOutside, gridUse, mayStore } from "./sites.ts";

export interface TracedFunction {
  name: string;
  parameters: string[];
  place: Place;
  /** It names itself in a call, so it is recursive even if this input never makes it recurse. */
  callsItself: boolean;
}

export interface Instrumented extends Mapped {
  functions: TracedFunction[];
  /** Where the program calls or returns. */
  places: Place[];
}

const PLUMBING = /[\\/](node_modules[\\/]|lib[\\/](reader|writer)\.ts$)/;

export function isTraceable(file: string, withLibrary: boolean): boolean {
  return !PLUMBING.test(file) && (withLibrary || !isLibraryFile(file));
}

function describe(script: Script, node: AnyFunction, place: Place): TracedFunction {
  const name = nameOf(script, node);
  const parameters = script.variables.filter(
    ({ defs }) => defs[0]?.type === "Parameter" && defs[0].node === node,
  );
  return { name, parameters: parameters.map((each) => each.name), place, callsItself: false };
}

export function instrument(program: Program, withLibrary: boolean): Instrumented {
  const rewriting = new Rewriting(scriptOf(program));
  const { script, edits } = rewriting;
  const places: Place[] = [];
  const functions = new Map<AnyNode | undefined, TracedFunction>();

  function ownPlace(node: AnyNode): Place | undefined {
    const place = script.placeOf(node);
    return place && (place.file === program.source || isTraceable(place.file, withLibrary))
      ? place
      : undefined;
  }

  function numbered(node: AnyNode): number | undefined {
    const place = ownPlace(node);
    return place && places.push(place) - 1;
  }

  // Each outer edit lands around the inner ones.
  function surround(node: AnyNode, before: string, after = ")"): void {
    edits.prependRight(node.start, ` ${before}`);
    edits.appendLeft(node.end, after);
  }

  function wrapFunction(node: AnyFunction, id: number): void {
    const enter = `const __call = __tracer.enter(${id}, [${functions.get(node)!.parameters.join()}]); try {`;
    const leave = "} finally { __tracer.leave(__call); }";
    const { body } = node;
    if (body.type !== "BlockStatement")
      return surround(body, `{ ${enter} return __tracer.result(__call, ${numbered(body)}, `, `); ${leave} }`);
    const directive = body.body.findLast((statement) => "directive" in statement);
    edits.appendLeft(directive?.end ?? body.start + 1, `;${enter}`);
    edits.appendLeft(body.end - 1, `;__tracer.result(__call); ${leave}`);
  }

  function wrapReturn(node: ReturnStatement): void {
    const result = `__tracer.result(__call, ${numbered(node)}`;
    if (node.argument) surround(node.argument, `${result}, (`, "))");
    else
      edits.appendLeft(
        node.start + "return".length,
        ` ${result})${script.code[node.end - 1] === ";" ? "" : ";"}`,
      );
  }

  function wrapCall(node: CallExpression | NewExpression): void {
    const { callee, arguments: args } = node;
    const name =
      callee.type === "Identifier" || /^this\.#?[^.]+$/.test(script.textOf(callee)) ? lastName(callee) : "";
    const caller = script
      .ancestorsOf(node)
      .map((each) => functions.get(each))
      .find((each) => each?.name === name);
    if (caller) caller.callsItself = true;
    // The last argument is worked out just before the call. As in memo.set(key, value), it is what may be stored.
    const stores = !caller && node.type === "CallExpression" && mayStore(script, node, ownPlace);
    const [last, passed] = [args.at(-1), `__tracer.passed(${numbered(node)}, ${stores}, `];
    if (last) surround(last.type === "SpreadElement" ? last.argument : last, `${passed}(`, "))");
    else if (node.type === "CallExpression") edits.appendLeft(node.end - 1, `...${passed}[])`);
  }

  function wrapGrid(node: MemberExpression): void {
    const use = gridUse(script, node);
    if (use) surround(use.grid, `(__tracer.grid("${script.textOf(use.grid)}", `, `, [${use.at.join()}]))`);
  }

  for (const node of script.nodes) {
    const place = isFunction(node) && ownPlace(node);
    // One of esbuild's helpers can seem to start in a file of the user's.
    if (place && ownPlace(node.body)?.file === place.file) functions.set(node, describe(script, node, place));
  }
  const nodes = [...functions.keys()];
  for (const node of script.nodes) {
    if (isFunction(node) && functions.has(node)) wrapFunction(node, nodes.indexOf(node));
    if (!ownPlace(node)) continue;
    if (node.type === "CallExpression" || node.type === "NewExpression") wrapCall(node);
    else if (node.type === "MemberExpression") wrapGrid(node);
    else if (node.type === "ReturnStatement" && functions.has(script.ancestorsOf(node).find(isFunction)))
      wrapReturn(node);
    else if (assignsOutside(script, node)) surround(node, "__tracer.stored(");
  }
  return { ...rewriting.result(), functions: [...functions.values()], places };
}
