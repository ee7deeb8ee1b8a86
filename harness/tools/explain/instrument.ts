// Makes every function of the user's own report its calls to the tracer. No line break is added.
import type { AnyNode, CallExpression, ReturnStatement } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Place } from "../../base/core/account.ts";
import { isLibraryFile } from "../../base/files/source.ts";
import { isFunction, type AnyFunction } from "../../verdict/instrument/functions.ts";
import { boundNames } from "../../verdict/instrument/patterns.ts";
import { Rewriting, scriptOf } from "../../verdict/instrument/rewrite.ts";
import type { Mapped, Script } from "../../running/compile/script.ts";
import type { Program } from "../../running/run/program.ts";
import { inheritFromHelpers, noteCall, noteIndexing, type GridUses } from "./grid-uses.ts";
import { lastName, nameOf } from "./names.ts";

export interface TracedFunction extends GridUses {
  place: Place;
  /** It names itself in a call, so it is recursive even if this input never makes it recurse. */
  callsItself: boolean;
}

export interface Instrumented extends Mapped {
  functions: TracedFunction[];
  /** Where the program may print or return. */
  places: Place[];
}

const PLUMBING = /[\\/](node_modules[\\/]|lib[\\/](reader|writer)\.ts$)/;
/** A call that prints stands in one of these. Wrapping any other could break an optional chain. */
const MAY_HOLD_A_PRINT =
  /^((Expression|Return)Statement|(ArrowFunction|Logical|Conditional|Sequence|Unary)Expression)$/;

export function isTraceable(file: string, withLibrary: boolean): boolean {
  return !PLUMBING.test(file) && (withLibrary || !isLibraryFile(file));
}

type Functions = Map<AnyNode | undefined, TracedFunction & { id: number }>;
type PlaceOf = Script["placeOf"];

/** Children are visited first, and `ancestors` ends with the node itself. */
function walk(tree: AnyNode, visit: (node: AnyNode, ancestors: AnyNode[]) => void): void {
  fullAncestor(tree, (node: AnyNode, _state, ancestors) => visit(node, ancestors as AnyNode[]));
}

function noteSelfCall({ callee }: CallExpression, enclosing: TracedFunction[]): void {
  const isOwn =
    callee.type === "Identifier" ||
    (callee.type === "MemberExpression" && callee.object.type === "ThisExpression");
  const caller = isOwn && enclosing.findLast(({ name }) => name === lastName(callee));
  if (caller) caller.callsItself = true;
}

function findFunctions(tree: AnyNode, ownPlace: PlaceOf): Functions {
  const functions: Functions = new Map();
  walk(tree, (node, ancestors) => {
    const place = isFunction(node) && ownPlace(node);
    // One of esbuild's helpers can seem to start in a file of the user's.
    if (!place || ownPlace(node.body)?.file !== place.file) return;
    const [name, parameters] = [nameOf(node, ancestors), node.params.flatMap(boundNames)];
    functions.set(node, {
      id: functions.size,
      name,
      parameters,
      place,
      callsItself: false,
      outerGrids: [],
      indexed: [],
      calls: [],
    });
  });
  walk(tree, (node, ancestors) => {
    const enclosing = (): TracedFunction[] => ancestors.flatMap((each) => functions.get(each) ?? []);
    if (node.type === "MemberExpression") noteIndexing(node, enclosing());
    if (node.type !== "CallExpression") return;
    noteSelfCall(node, enclosing());
    noteCall(node, enclosing());
  });
  inheritFromHelpers([...functions.values()]);
  return functions;
}

/** Returns the places that the inserted calls name by number. */
function insertCalls(
  { script: { code, tree }, edits: script }: Rewriting,
  functions: Functions,
  ownPlace: PlaceOf,
): Place[] {
  const places: Place[] = [];
  const byName = new Map([...functions.values()].map((each) => [each.name, each]));

  function numbered(node: AnyNode): number | undefined {
    const place = ownPlace(node);
    return place && places.push(place) - 1;
  }

  // Each outer edit lands around the inner ones.
  function surround(node: AnyNode, before: string, after: string): void {
    script.prependRight(node.start, ` ${before}`);
    script.appendLeft(node.end, after);
  }

  function wrapFunction(node: AnyFunction): void {
    const { id, parameters, outerGrids } = functions.get(node)!;
    const outer =
      outerGrids.length > 0 ? `, () => [${outerGrids.map((name) => `() => ${name}`).join()}]` : "";
    const enter = `const __call = __tracer.enter(${id}, [${parameters.join()}]${outer}); try {`;
    const leave = "} finally { __tracer.leave(__call); }";
    const { body } = node;
    if (body.type !== "BlockStatement")
      return surround(body, `{ ${enter} return __tracer.result(__call, ${numbered(body)}, `, `); ${leave} }`);
    const directive = body.body.findLast((statement) => "directive" in statement);
    script.appendLeft(directive?.end ?? body.start + 1, `;${enter}`);
    script.appendLeft(body.end - 1, `;__tracer.result(__call); ${leave}`);
  }

  function wrapReturn(node: ReturnStatement): void {
    const result = `__tracer.result(__call, ${numbered(node)}`;
    if (node.argument) surround(node.argument, `${result}, (`, "))");
    else
      script.appendLeft(node.start + "return".length, ` ${result})${code[node.end - 1] === ";" ? "" : ";"}`);
  }

  function wrapCall(node: CallExpression, parent: AnyNode): void {
    if (!ownPlace(node)) return;
    if (MAY_HOLD_A_PRINT.test(parent.type)) return surround(node, `__tracer.after(${numbered(node)}, `, ")");
    if (parent.type !== "VariableDeclarator" && parent.type !== "AssignmentExpression") return;
    // `const fib = memoize((n) => …)`, or `fib = memoize(fib)`.
    const [first] = node.arguments as (AnyNode | undefined)[];
    const inner = first?.type === "Identifier" ? byName.get(first.name) : functions.get(first);
    if (inner) surround(node, `__tracer.wrapped(${inner.id}, `, ")");
  }

  walk(tree, (node, ancestors) => {
    if (node.type === "CallExpression") wrapCall(node, ancestors.at(-2)!);
    else if (node.type === "ReturnStatement" && functions.has(ancestors.findLast(isFunction)))
      wrapReturn(node);
    else if (isFunction(node) && functions.has(node)) wrapFunction(node);
  });
  return places;
}

export function instrument(program: Program, withLibrary: boolean): Instrumented {
  const rewriting = new Rewriting(scriptOf(program));
  const ownPlace: PlaceOf = (node) => {
    const place = rewriting.script.placeOf(node);
    return place && (place.file === program.source || isTraceable(place.file, withLibrary))
      ? place
      : undefined;
  };
  const functions = findFunctions(rewriting.script.tree, ownPlace);
  const places = insertCalls(rewriting, functions, ownPlace);
  return { ...rewriting.result(), functions: [...functions.values()], places };
}
