// A script's syntax tree with its variables resolved, so that a value is known by whatever name it is given.
import { parse, type AnyNode, type Identifier, type Pattern } from "acorn";
import { fullAncestor } from "acorn-walk";
import { analyze } from "eslint-scope";

/** An expression, and the properties that are then read from it. */
export interface Origin {
  root: AnyNode;
  keys: string[];
}

export interface Variable {
  /** Every value that it is given; undefined for one that cannot be told. */
  values: (Origin | undefined)[];
  reads: Identifier[];
}

const LONGEST_CHAIN = 100;

export class Script {
  readonly code: string;
  /** Inner nodes come first. Names that are declared or assigned to are left out. */
  readonly nodes: AnyNode[] = [];
  /** Names that are assigned to and never declared. */
  readonly newGlobals = new Set<string>();
  private readonly parents = new Map<AnyNode, AnyNode>();
  private readonly variables = new Map<unknown, Variable>();

  constructor(code: string) {
    this.code = code;
    const tree = parse(code, {
      ecmaVersion: "latest",
      allowReturnOutsideFunction: true,
      locations: true,
      ranges: true,
    });
    fullAncestor(tree, (node: AnyNode, _state, ancestors, type) => {
      if (node !== tree) this.parents.set(node, ancestors.at(-2) as AnyNode);
      if (type !== "VariablePattern") this.nodes.push(node);
    });
    const { scopes } = analyze(tree as never, { ecmaVersion: 2024, nodejsScope: true, ignoreEval: true });
    for (const { defs, identifiers, references } of scopes.flatMap(({ variables }) => variables)) {
      const values = defs
        .filter(({ type }) => type !== "Variable")
        .map(({ type, node }) => (type.endsWith("Name") ? { root: node as AnyNode, keys: [] } : undefined));
      const reads = references
        .filter((each) => each.isRead())
        .map(({ identifier }) => identifier as Identifier);
      const variable = { values, reads };
      for (const name of [...identifiers, ...references.map(({ identifier }) => identifier)])
        this.variables.set(name, variable);
    }
    for (const node of this.nodes) {
      if (node.type === "VariableDeclarator" && node.init) this.noteValue(node.id, node.init);
      if (node.type === "AssignmentExpression")
        this.noteValue(node.left, node.operator === "=" ? node.right : undefined);
    }
  }

  textOf(node: AnyNode): string {
    return this.code.slice(node.start, node.end);
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    return this.parents.get(node);
  }

  /** Innermost first. */
  ancestorsOf(node: AnyNode): AnyNode[] {
    const ancestors: AnyNode[] = [];
    for (let at = this.parentOf(node); at; at = this.parentOf(at)) ancestors.push(at);
    return ancestors;
  }

  /** Nothing for a global. */
  variableOf(node: AnyNode): Variable | undefined {
    return this.variables.get(node);
  }

  /** The value of a variable that only ever has one. */
  valueOf(node: AnyNode): Origin | undefined {
    const values = this.variableOf(node)?.values;
    return values?.length === 1 ? values[0] : undefined;
  }

  /** A property's name, unless it is only known at run time. */
  keyOf(key: AnyNode, computed: boolean): string | undefined {
    if (key.type === "Identifier" && !computed) return key.name;
    const { root } = this.valueOf(key) ?? { root: key };
    return root.type === "Literal" ? String(root.value) : undefined;
  }

  /** Where a value comes from, seen through variables, properties and destructuring. */
  originOf(node: AnyNode): Origin {
    let origin: Origin = { root: node, keys: [] };
    for (let steps = 0; steps < LONGEST_CHAIN; steps++) {
      const earlier = this.stepBack(origin.root);
      if (!earlier) break;
      origin = { root: earlier.root, keys: [...earlier.keys, ...origin.keys] };
    }
    return origin;
  }

  private stepBack(node: AnyNode): Origin | undefined {
    if (node.type === "ChainExpression") return { root: node.expression, keys: [] };
    if (node.type === "SequenceExpression") return { root: node.expressions.at(-1)!, keys: [] };
    if (node.type === "AwaitExpression") return { root: node.argument, keys: [] };
    if (node.type !== "MemberExpression") return this.valueOf(node);
    const key = this.keyOf(node.property, node.computed);
    return key === undefined ? undefined : { root: node.object, keys: [key] };
  }

  /** Each name in a pattern, with the part of `value` that it gets. */
  private namesIn(pattern: Pattern | null, value?: Origin): [Identifier, Origin | undefined][] {
    if (pattern?.type === "Identifier") return [[pattern, value]];
    if (pattern?.type === "AssignmentPattern") return this.namesIn(pattern.left);
    if (pattern?.type === "RestElement") return this.namesIn(pattern.argument);
    if (pattern?.type === "ArrayPattern") return pattern.elements.flatMap((element) => this.namesIn(element));
    if (pattern?.type !== "ObjectPattern") return [];
    return pattern.properties.flatMap((property) => {
      if (property.type === "RestElement") return this.namesIn(property);
      const key = this.keyOf(property.key, property.computed);
      const part = value && key !== undefined ? { root: value.root, keys: [...value.keys, key] } : undefined;
      return this.namesIn(property.value, part);
    });
  }

  private noteValue(pattern: Pattern, value: AnyNode | undefined): void {
    for (const [name, part] of this.namesIn(pattern, value && { root: value, keys: [] })) {
      const variable = this.variableOf(name);
      if (variable) variable.values.push(part);
      else this.newGlobals.add(name.name);
    }
  }
}
