// The checks on calls of built-ins and of `print`. They go by name alone, so each helper looks at what it was really given.
import type { AnyNode, CallExpression, NewExpression } from "acorn";
import { bare, type Path } from "../../running/compile/script.ts";
import type { CheckName } from "./checks.preload.ts";
import type { Editor } from "./editor.ts";
import { expectsNaN, isModular, isRough } from "./idioms.ts";
import { RUNTIME } from "./sighting.ts";
import { calledName, dottedName, isSkippable, literalOf, operatorOf } from "./syntax.ts";

const KEPT = `${RUNTIME}.held.value`;
const PARSER = /^(Number|(Number\.)?parse(Int|Float))$/;
const TYPED_ARRAY = /^(Big)?(Int|Uint|Float)\d+Array(\.from)?$/;

/** Gives a helper the result of `node` and the value of `part`, which must be the last thing evaluated in it. */
function withValue(checks: Editor, node: AnyNode, part: AnyNode, helper: CheckName, site: number): void {
  checks.wrap(part, "keep");
  checks.wrap(node, helper, KEPT, site);
}

export function checkParse(checks: Editor, node: AnyNode, text: AnyNode, path: Path): void {
  // `Number(a - b)` is how a comparator of BigInts ends.
  const facts = { isRough: isRough(path) || operatorOf(bare(text)) === "-", expectsNaN: expectsNaN(path) };
  withValue(checks, node, text, "parsed", checks.site(node, facts));
}

function booleanResultOf(node: AnyNode): AnyNode | undefined {
  if (node.type !== "ArrowFunctionExpression" && node.type !== "FunctionExpression") return undefined;
  const only = node.body.type === "BlockStatement" ? node.body.body[0] : node.body;
  const result = only?.type === "ReturnStatement" ? only.argument : only;
  return result && /^[<>]=?$/.test(operatorOf(bare(result))) ? result : undefined;
}

function checkMethod(checks: Editor, node: CallExpression, receiver: AnyNode): void {
  const [first] = node.arguments as (AnyNode | undefined)[];
  const site = (): number => checks.site(node);
  switch (calledName(node)) {
    case "sort":
    case "toSorted": {
      const answer = first && booleanResultOf(first);
      if (answer) checks.wrap(answer, "ordering", site());
      else if (!first) checks.wrap(node, "sorted", site());
      return;
    }
    case "fill":
      checks.wrap(receiver, "changing");
      return first && withValue(checks, node, first, "filled", site());
    case "push":
    case "add":
    case "set":
    case "splice":
    case "shift":
    case "unshift":
      return checks.wrap(receiver, "changing");
    case "split": {
      const separator = literalOf(first);
      if (separator === "\r\n" || String(separator) === "/\\r\\n/")
        checks.wrap(receiver, "splittingAtCrlf", site());
      return;
    }
    case "on":
    case "once":
      if (/^(data|end|close|exit|beforeExit)$/.test(String(literalOf(first))))
        checks.wrap(node, "reached", `"${literalOf(first) === "data" ? "data" : "end"} listener"`, site());
  }
}

function checkMath(checks: Editor, node: CallExpression | NewExpression, path: Path): void {
  const operands = node.arguments.map((each) => checks.textOf(each));
  const facts = { isRough: isRough(path), expectsNaN: expectsNaN(path) };
  if (calledName(node) === "pow" && operands.length === 2) {
    const site = checks.site(node, { ...facts, operands, operator: "**", isModular: isModular(path) });
    checks.edits.update(node.start, node.arguments[0].start, `${checks.opening("Math.pow")}Math.pow, `);
    checks.edits.update(node.arguments[1].end, node.end, `, ${site})`);
  } else {
    for (const [index, each] of node.arguments.entries())
      checks.wrap(each, "operand", checks.site(node, { ...facts, operands: [operands[index]] }));
  }
}

export function checkCall(checks: Editor, node: CallExpression | NewExpression, path: Path): void {
  const { callee, arguments: given } = node;
  const name = dottedName(callee);
  const last = given.at(-1);
  if (isSkippable(node) || given.some(({ type }) => type === "SpreadElement")) return;

  if (TYPED_ARRAY.test(name) && last && (given.length === 1 || dottedName(last) === "Number"))
    return withValue(checks, node, given[0], "copied", checks.site(node));
  if (node.type === "NewExpression") return;
  if (last && PARSER.test(dottedName(last)) && /^(map|from)$/.test(calledName(node)))
    checks.wrap(last, "parser", checks.site(last, { text: `${calledName(node)}(${dottedName(last)})` }));
  else if (last && PARSER.test(name) && (given.length === 1 || literalOf(last) === 10))
    checkParse(checks, node, given[0], path);
  else if (/^Math\.\w+$/.test(name)) checkMath(checks, node, path);
  else if (name === "console.log" || name === "print")
    for (const each of given) checks.wrap(each, "printed", checks.site(each));
  else if (callee.type === "MemberExpression" && callee.object.type !== "Super")
    checkMethod(checks, node, callee.object);
}
