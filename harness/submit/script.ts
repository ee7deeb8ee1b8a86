// A script's syntax tree with its variables resolved, so that a value is known by whatever name it is given.
import { parse, type AnyNode, type Identifier, type Pattern } from "acorn";
import { fullAncestor } from "acorn-walk";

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

const FUNCTION = /Function|^Program$|^StaticBlock$/;
const BLOCK = /Function|^Program$|Block|^For|^SwitchStatement$/;
const LONGEST_CHAIN = 100;

export class Script {
  readonly code: string;
  /** Inner nodes come first. Names that are declared or assigned to are left out. */
  readonly nodes: AnyNode[] = [];
  /** Names that are assigned to and never declared. */
  readonly newGlobals = new Set<string>();
  private readonly parents = new Map<AnyNode, AnyNode>();
  private readonly scopes = new Map<AnyNode, Map<string, Variable>>();

  constructor(code: string) {
    this.code = code;
    const tree = parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true, locations: true });
    fullAncestor(tree, (node: AnyNode, _state, ancestors, type) => {
      if (node !== tree) this.parents.set(node, ancestors.at(-2) as AnyNode);
      if (type !== "VariablePattern") this.nodes.push(node);
    });
    for (const node of this.nodes) this.noteDeclaration(node);
    for (const node of this.nodes) this.noteUse(node);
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
    if (node.type !== "Identifier") return undefined;
    const scope = this.ancestorsOf(node).find((each) => this.scopes.get(each)?.has(node.name));
    return scope && this.scopes.get(scope)!.get(node.name);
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

  /** `value` is null where the declaration gives none. */
  private declare(scope: AnyNode, pattern: Pattern, value?: AnyNode | null): void {
    const variables = this.scopes.get(scope) ?? new Map<string, Variable>();
    this.scopes.set(scope, variables);
    for (const [{ name }, part] of this.namesIn(pattern, value ? { root: value, keys: [] } : undefined)) {
      if (!variables.has(name)) variables.set(name, { values: [], reads: [] });
      if (value !== null) variables.get(name)!.values.push(part);
    }
  }

  private noteDeclaration(node: AnyNode): void {
    const nearest = (types: RegExp): AnyNode => this.ancestorsOf(node).find(({ type }) => types.test(type))!;
    if (node.type === "VariableDeclaration") {
      const scope = nearest(node.kind === "var" ? FUNCTION : BLOCK);
      for (const { id, init } of node.declarations) this.declare(scope, id, init ?? null);
    }
    if (node.type === "CatchClause" && node.param) this.declare(node, node.param);
    if ("params" in node) for (const parameter of node.params) this.declare(node, parameter);
    if (/^(Function|Class)(Decl|Expr)/.test(node.type) && "id" in node && node.id)
      this.declare(node.type.endsWith("Expression") ? node : nearest(FUNCTION), node.id, node);
  }

  private noteUse(node: AnyNode): void {
    if (node.type === "Identifier") this.variableOf(node)?.reads.push(node);
    if (node.type !== "AssignmentExpression") return;
    const value = node.operator === "=" ? { root: node.right, keys: [] } : undefined;
    for (const [name, part] of this.namesIn(node.left, value)) {
      const variable = this.variableOf(name);
      if (variable) variable.values.push(part);
      else this.newGlobals.add(name.name);
    }
  }
}
