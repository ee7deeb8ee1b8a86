// A built script, parsed: its tree, the variable behind each name, and where each node was written.
import { parse, type AnyNode, type ecmaVersion, type Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import { analyze, type Variable } from "eslint-scope";
import type { Place } from "../../base/core/fault.ts";
import type { Mapper } from "../run/stack.ts";

export interface Mapped {
  code: string;
  toSource: Mapper;
}

/** A node and all that enclose it, outermost first. */
export type Path = readonly AnyNode[];

/** The tree keeps parentheses, since an edit must know where they are. */
export function bare(node: AnyNode): AnyNode {
  return node.type === "ParenthesizedExpression" ? bare(node.expression) : node;
}

export class Script {
  readonly code: string;
  readonly toSource: Mapper;
  readonly tree: Program;
  /** Inner nodes come first. Names that are declared or assigned to are left out. */
  readonly nodes: AnyNode[] = [];
  readonly variables: Variable[];
  private readonly parents = new Map<AnyNode, AnyNode | undefined>();
  private readonly named = new Map<unknown, Variable>();

  /** Throws a SyntaxError with a `loc` if that edition of JavaScript cannot read it. */
  constructor({ code, toSource }: Mapped, edition: ecmaVersion = "latest") {
    this.code = code;
    this.toSource = toSource;
    const keeping = { locations: true, ranges: true, preserveParens: true };
    this.tree = parse(code, { ...keeping, ecmaVersion: edition, allowReturnOutsideFunction: true });
    fullAncestor(this.tree, (node: AnyNode, _, path, type) => {
      this.parents.set(node, path.at(-2) as AnyNode);
      if (type !== "VariablePattern") this.nodes.push(node);
    });
    const { scopes } = analyze(this.tree as never, {
      ecmaVersion: 2024,
      nodejsScope: true,
      ignoreEval: true,
    });
    this.variables = scopes.flatMap(({ variables }) => variables);
    // The name of a class is a second variable inside it, and the outer one is the one to find.
    for (const variable of this.variables.toReversed())
      for (const name of [...variable.identifiers, ...variable.references.map((each) => each.identifier)])
        this.named.set(name, variable);
  }

  /** Visits children before their parent. */
  walk(visit: (node: AnyNode, path: Path) => void): void {
    fullAncestor(this.tree, (node, _, path) => visit(node, path));
  }

  /** Nothing for a helper of the bundler's own. */
  placeOf({ loc }: AnyNode): Place | undefined {
    return this.toSource(loc!.start.line, loc!.start.column + 1);
  }

  textOf(node: AnyNode): string {
    return this.code.slice(node.start, node.end);
  }

  /** Parentheses aside. */
  parentOf(node: AnyNode): AnyNode | undefined {
    const parent = this.parents.get(node);
    return parent && bare(parent) !== parent ? this.parentOf(parent) : parent;
  }

  /** Innermost first. */
  ancestorsOf(node: AnyNode): AnyNode[] {
    const parent = this.parentOf(node);
    return parent ? [parent, ...this.ancestorsOf(parent)] : [];
  }

  /** Nothing for a global. */
  variableOf(name: AnyNode): Variable | undefined {
    return this.named.get(name);
  }

  /** Every place that reads the variable. */
  readsOf(name: AnyNode): AnyNode[] {
    const references = this.variableOf(name)?.references ?? [];
    return references.filter((each) => each.isRead()).map(({ identifier }) => identifier as AnyNode);
  }
}
