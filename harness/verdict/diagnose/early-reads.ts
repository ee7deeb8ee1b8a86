// Bundling turns a top-level `const` or `let` into `var`. A read ahead of the declaration then gives
// undefined, where the source would have thrown. This check finds such a read.
import type { AnyNode, BlockStatement, Program, VariableDeclaration } from "acorn";
import { readSource } from "../../base/files/source.ts";
import { boundNames } from "../instrument/patterns.ts";
import type { Checks } from "./call-checks.ts";
import { bare, type Path } from "./syntax.ts";

function namesIn({ declarations }: VariableDeclaration): string[] {
  return declarations.flatMap(({ id }) => boundNames(id));
}

function isRead(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "MemberExpression" || parent.type === "BinaryExpression") return true;
  if (parent.type === "AssignmentExpression") return parent.right === node;
  if (parent.type === "VariableDeclarator") return parent.init === node;
  return /^((Call|New|Array|Logical|Conditional)Expression|(Return|If)Statement|TemplateLiteral)$/.test(
    parent.type,
  );
}

/** A bundle with a top-level `await` is the body of an async function. */
function topLevelOf(tree: Program): Program | BlockStatement {
  const last = tree.body.at(-1);
  if (last?.type !== "ExpressionStatement" || last.expression.type !== "CallExpression") return tree;
  const callee = bare(last.expression.callee);
  const isWrapper = last.loc!.start.line <= 2 && callee.type === "ArrowFunctionExpression" && callee.async;
  return isWrapper && callee.body.type === "BlockStatement" ? callee.body : tree;
}

/** Returns a visitor for the walk. It relies on esbuild giving no inner variable the name of an outer one. */
export function earlyReadCheck(checks: Checks): (node: AnyNode, path: Path) => void {
  const { tree, placeOf, script } = checks.rewriting;
  const sources = new Map<string, string[]>();
  function wasVar(node: AnyNode): boolean {
    const place = placeOf(node);
    if (!place) return true;
    if (!sources.has(place.file)) sources.set(place.file, readSource(place.file).text.split("\n"));
    return /^\s*(export\s+)?var\b/.test(
      sources.get(place.file)![place.line - 1]?.slice(place.column! - 1) ?? "var",
    );
  }

  const declarations = new Map<string, VariableDeclaration>();
  const top = topLevelOf(tree);
  for (const node of top.body) {
    if (node.type !== "VariableDeclaration" || node.kind !== "var" || wasVar(node)) continue;
    for (const name of namesIn(node)) declarations.set(name, node);
  }

  return (node, path) => {
    if (node.type === "VariableDeclaration" && path.at(-2) === top) {
      const names = namesIn(node).map((name) => JSON.stringify(name));
      script.appendLeft(node.end, `${checks.opening("declared")}${names.join(", ")});`);
    }
    if (node.type !== "Identifier") return;
    const declaration = declarations.get(node.name);
    const statement = path[path.indexOf(top) + 1];
    if (!declaration || !isRead(node, path.at(-2)!)) return;
    if (statement.start >= declaration.start && statement.type !== "FunctionDeclaration") return;
    const site = checks.site(node, { operands: [String(placeOf(declaration)!.line)] });
    // esbuild ends every statement with a semicolon, so this one may start with a parenthesis.
    checks.surround(node, "(", ` ??${checks.opening("unset")}${node.name}, "${node.name}", ${site}))`);
  };
}
