// Every place where a script may use something of Node's, under the name that builtins.json has for it:
// "X", "X.y", "node:m", "node:m.y", or ".method" for a method of a value whose type is not plain to see.
import type { AnyNode, CallExpression, NewExpression } from "acorn";
import { bare } from "../../running/compile/script.ts";
import type { TracedScript } from "./origins.ts";

export interface Use {
  name: string;
  /** The whole expression, and the part of it to point at. */
  node: AnyNode;
  at: AnyNode;
  /** The script has a method of that name too. */
  mayBeOwn?: boolean;
}

const ITERATOR_SOURCES = new Set(["keys", "values", "entries", "matchAll"]);
const ITERATOR = "an iterator";
const STREAM = "process.stdin";
const DEEPEST = 50;

function memberName(owner: string, key: string): string {
  if (owner === "globalThis") return key === "global" || key === "globalThis" ? owner : key;
  if (key === "default" && owner.startsWith("node:")) return owner;
  if (owner === ITERATOR) return `Iterator.prototype.${key}`;
  return owner.endsWith(".prototype") ? `.${key}` : `${owner}.${key}`;
}

export class Uses {
  readonly all: Use[];
  /** The names of the script's own methods. */
  private readonly ownMethods = new Set<string>();
  /** What the script adds to the built-ins itself. */
  private readonly polyfills = new Set<string>();
  /** Names that are assigned to and never declared. */
  private readonly newGlobals = new Set<string>();

  constructor(readonly script: TracedScript) {
    for (const node of script.nodes) this.noteDefinition(node);
    this.all = script.nodes
      .flatMap((node) => this.usesAt(node))
      .filter(({ name }) => !this.polyfills.has(name));
  }

  /** The built-in that an expression is, if it is one. */
  nameOf(node: AnyNode, depth = 0): string | undefined {
    const { root, keys } = this.script.originOf(node);
    const name = depth > DEEPEST ? undefined : this.nameOfRoot(root, depth + 1);
    return name && keys.reduce(memberName, name);
  }

  isImport(node: AnyNode): boolean {
    if (node.type !== "CallExpression") return node.type === "ImportExpression";
    // The second is esbuild's stand-in, in a script with top-level await.
    return this.nameOf(node.callee) === "require" || this.script.textOf(node.callee) === "__require";
  }

  private nameOfRoot(node: AnyNode, depth: number): string | undefined {
    const { script } = this;
    if (node.type === "Identifier")
      return script.variableOf(node) || this.newGlobals.has(node.name)
        ? undefined
        : memberName("globalThis", node.name);
    if (node.type === "ImportExpression") return this.moduleName(node.source);
    if (node.type !== "CallExpression") return undefined;
    const { callee } = node;
    // esbuild wraps what it imports, and with top-level await it gives each built-in module a loader.
    const calleeName = callee.type === "Identifier" ? callee.name : "";
    if (calleeName === "__toESM") return this.nameOf(node.arguments[0], depth);
    if (calleeName.startsWith("require_")) return `node:${calleeName.replace(/^require_(node_)?/, "")}`;
    const called = this.nameOf(callee, depth);
    if (called === "require" || calleeName === "__require") return this.moduleName(node.arguments[0]);
    if (called === "node:fs.createReadStream" || called === "node:stream.Readable.from") return STREAM;
    if (called === `${STREAM}.setEncoding`) return STREAM;

    const { root, keys } = script.originOf(callee);
    if (keys.length === 0) return "generator" in root && root.generator ? ITERATOR : undefined;
    const method = keys.at(-1)!;
    const givesIterator = ITERATOR_SOURCES.has(method) && !this.ownMethods.has(method);
    return givesIterator && !called?.startsWith("Object.") ? ITERATOR : undefined;
  }

  private moduleName(specifier: AnyNode | undefined): string | undefined {
    if (specifier?.type !== "Literal") return undefined;
    const name = String(specifier.value).replace(/^node:/, "");
    return name === "process" ? name : `node:${name}`;
  }

  private define(
    object: AnyNode | undefined,
    key: string | undefined,
    value: AnyNode | null | undefined,
  ): void {
    if (key === undefined) return;
    const owner = object && this.nameOf(object);
    if (owner) this.polyfills.add(memberName(owner, key));
    else if (value?.type !== "Literal") this.ownMethods.add(key);
  }

  private noteDefinition(node: AnyNode): void {
    const { script } = this;
    if (node.type === "MethodDefinition" || node.type === "PropertyDefinition" || node.type === "Property")
      this.define(undefined, script.keyOf(node.key, node.computed), node.value);
    if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression")
      this.define(node.left.object, script.keyOf(node.left.property, node.left.computed), node.right);
    if (
      node.type === "AssignmentExpression" &&
      node.left.type === "Identifier" &&
      !script.variableOf(node.left)
    )
      this.newGlobals.add(node.left.name);
    const isDefining = (call: CallExpression): boolean =>
      this.nameOf(call.callee) === "Object.defineProperty" || script.textOf(call.callee) === "__publicField";
    if (node.type === "CallExpression" && node.arguments.length > 1 && isDefining(node))
      this.define(node.arguments[0], script.keyOf(node.arguments[1], true), node.arguments[2]);
  }

  /** Reading a missing property does no harm. What is then done with the variable is a use of its own. */
  private isOnlyNamed(node: AnyNode): boolean {
    const parent = this.script.parentOf(node);
    return parent?.type === "VariableDeclarator" && this.script.soleValueOf(parent.id) !== undefined;
  }

  private usesAt(node: AnyNode): Use[] {
    const named = (name: string | undefined, at = node): Use[] => (name ? [{ name, node, at }] : []);
    if (node.type === "Identifier") return named(this.nameOf(node));
    if (node.type === "MemberExpression")
      return this.isOnlyNamed(node) ? [] : named(this.nameOf(node), node.property);
    if (node.type === "Literal") return this.flagUses(node, node.regex?.flags);
    if (this.isImport(node)) return named(this.nameOf(node));
    const isCall = node.type === "CallExpression" || node.type === "NewExpression";
    return isCall ? [...this.argumentUses(node), ...this.methodUses(node)] : [];
  }

  private flagUses(node: AnyNode, flags = ""): Use[] {
    return Array.from(flags, (flag) => ({ name: `the regular expression flag ${flag}`, node, at: node }));
  }

  private argumentUses(node: CallExpression | NewExpression): Use[] {
    const { script } = this;
    const called = this.nameOf(node.callee);
    if (called === "RegExp")
      return this.flagUses(node, node.arguments[1] && script.keyOf(node.arguments[1], true));
    return node.arguments.flatMap((at, index) => {
      const { root, keys } = script.originOf(at);
      const isObject = root.type === "ObjectExpression" && keys.length === 0;
      return called && isObject
        ? [{ name: `${called} with an object as argument ${index + 1}`, node, at }]
        : [];
    });
  }

  private methodUses(node: CallExpression | NewExpression): Use[] {
    const { script } = this;
    const isBorrowed = (callee: AnyNode): boolean =>
      /^(call|apply|bind)$/.test(script.originOf(callee).keys.at(-1) ?? "");
    const callee =
      node.callee.type === "MemberExpression" && isBorrowed(node.callee)
        ? node.callee.object
        : bare(node.callee);
    const { root, keys } = script.originOf(callee);
    const method = keys.at(-1);
    // A function of a global or a module is known by its full name.
    if (method === undefined || (keys.length === 1 && this.nameOf(root))) return [];
    const isOwnObject =
      /^(This|Object)Expression$/.test(root.type) ||
      (root.type === "NewExpression" && !this.nameOf(root.callee));
    const mayBeOwn = this.ownMethods.has(method);
    // A script's own `union` is common, and a Set's is not. Only an array's method is worth a doubt.
    if (mayBeOwn && ((isOwnObject && keys.length === 1) || !(method in Array.prototype))) return [];
    const at = callee.type === "MemberExpression" ? callee.property : callee;
    return [{ name: `.${method}`, node: callee, at, mayBeOwn }];
  }
}
