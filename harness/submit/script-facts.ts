// One pass over a bundle's syntax tree, gathering what the checks ask about.
import { parse, type AnyNode, type MemberExpression } from "acorn";
import { fullAncestor } from "acorn-walk";

/** Something that the script uses, named as in builtins.json: "X", "X.y", ".method", "node:m" or "node:m.y". */
export interface Use {
  name: string;
  node: AnyNode;
  /** The script tests for it first, or can catch its absence. */
  guarded: boolean;
}

export interface ScriptFacts {
  uses: Use[];
  /** `require` and `import()` of a name that is computed at run time. */
  computedImports: Use[];
  strings: { text: string; node: AnyNode }[];
  /** Properties and methods that the script defines on objects of its own. */
  ownMembers: Set<string>;
  /** Names, spelled like uses, that it adds to the built-ins itself. */
  polyfills: Set<string>;
}

const ITERATOR_SOURCES = new Set(["keys", "values", "entries", "matchAll"]);

function keyName(key: AnyNode, computed: boolean): string | undefined {
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !computed ? key.name : undefined;
}

function memberName(member: MemberExpression): string | undefined {
  return keyName(member.property, member.computed);
}

function isRequire(node: AnyNode): boolean {
  return node.type === "Identifier" && /^(__)?require\d*$/.test(node.name);
}

/** The module that an expression loads, seen through the helpers that esbuild adds. */
function requiredModule(node: AnyNode | null | undefined): string | undefined {
  if (node?.type !== "CallExpression" || node.callee.type !== "Identifier") return undefined;
  const [first] = node.arguments;
  if (node.callee.name === "__toESM") return requiredModule(first);
  const name =
    isRequire(node.callee) && first?.type === "Literal"
      ? String(first.value)
      : /^require_(?:node_)?(\w+)$/.exec(node.callee.name)?.[1];
  return name && `node:${name.replace(/^node:/, "")}`;
}

function isTested(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "UnaryExpression") return parent.operator === "typeof" || parent.operator === "!";
  if (parent.type === "LogicalExpression") return parent.left === node;
  if (parent.type === "CallExpression") return parent.callee === node && parent.optional;
  return (parent.type === "IfStatement" || parent.type === "ConditionalExpression") && parent.test === node;
}

function isCalled(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "MemberExpression") return ["call", "apply", "bind"].includes(memberName(parent) ?? "");
  return parent.type === "CallExpression" && parent.callee === node;
}

export function factsOf(code: string): ScriptFacts {
  const tree = parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true, locations: true });
  const facts: ScriptFacts = {
    uses: [],
    computedImports: [],
    strings: [],
    ownMembers: new Set(),
    polyfills: new Set(),
  };
  const declared = new Set<string>();
  const modules = new Map<string, string>();
  const tested = new Set<string>();

  // esbuild renames every variable that would shadow a global in use, so one set serves all scopes.
  fullAncestor(tree, (node: AnyNode, _state, _ancestors, type) => {
    if (type === "VariablePattern" && node.type === "Identifier") declared.add(node.name);
    const module =
      node.type === "VariableDeclarator" && node.id.type === "Identifier" && requiredModule(node.init);
    if (module && node.id.type === "Identifier") modules.set(node.id.name, module);
  });

  /** The global or module that an expression is, if it is one. */
  function builtIn(node: AnyNode): string | undefined {
    if (node.type === "Identifier")
      return modules.get(node.name) ?? (declared.has(node.name) ? undefined : node.name);
    if (node.type === "MemberExpression" && memberName(node) === "default") return builtIn(node.object);
    return requiredModule(node);
  }

  function namesOfMember(object: AnyNode, name: string): string[] {
    const owner = builtIn(object);
    if (owner) return [owner === "globalThis" || owner === "global" ? name : `${owner}.${name}`];
    const source =
      object.type === "CallExpression" && object.callee.type === "MemberExpression"
        ? object.callee
        : undefined;
    const onIterator =
      source && ITERATOR_SOURCES.has(memberName(source) ?? "") && builtIn(source.object) !== "Object";
    return onIterator ? [`.${memberName(source)}().${name}`, `.${name}`] : [`.${name}`];
  }

  function define(object: AnyNode, name: string): void {
    const extendsBuiltIn =
      builtIn(object) ??
      (object.type === "MemberExpression" && memberName(object) === "prototype" && builtIn(object.object));
    if (extendsBuiltIn) facts.polyfills.add(namesOfMember(object, name)[0]);
    else facts.ownMembers.add(name);
  }

  fullAncestor(tree, (node: AnyNode, _state, path) => {
    const ancestors = path as AnyNode[];
    const parent = ancestors.at(-2) ?? node;
    const useOf = (name: string, at: AnyNode = node): Use => {
      if (isTested(node, parent)) tested.add(name);
      return { name, node: at, guarded: false };
    };
    const importOf = (name: string): Use => ({
      name,
      node,
      guarded: ancestors.some(({ type }) => type === "TryStatement"),
    });

    if (node.type === "Identifier" && !declared.has(node.name)) facts.uses.push(useOf(node.name));
    else if (node.type === "Literal" && typeof node.value === "string")
      facts.strings.push({ text: node.value, node });
    else if (
      node.type === "MethodDefinition" ||
      node.type === "PropertyDefinition" ||
      node.type === "Property"
    ) {
      facts.ownMembers.add(keyName(node.key, node.computed) ?? "");
    } else if (
      node.type === "VariableDeclarator" &&
      node.id.type === "ObjectPattern" &&
      node.init &&
      builtIn(node.init)
    ) {
      for (const property of node.id.properties) {
        if (property.type === "Property")
          facts.uses.push(
            useOf(namesOfMember(node.init, keyName(property.key, property.computed) ?? "")[0], property),
          );
      }
    } else if (node.type === "MemberExpression") {
      const name = memberName(node);
      if (name === undefined) return;
      if (parent.type === "AssignmentExpression" && parent.left === node) return define(node.object, name);
      const uses = namesOfMember(node.object, name).map((each) => useOf(each, node.property));
      if (isCalled(node, parent) || builtIn(node.object)) facts.uses.push(...uses);
    } else if (
      node.type === "ImportExpression" ||
      (node.type === "CallExpression" && isRequire(node.callee))
    ) {
      const module = requiredModule(node);
      (module ? facts.uses : facts.computedImports).push(importOf(module ?? ""));
    } else if (node.type === "CallExpression" || node.type === "NewExpression") {
      const [first, second] = node.arguments;
      const text = second?.type === "Literal" ? String(second.value) : "";
      // esbuild turns a regular expression with a flag that is too new into this call.
      if (builtIn(node.callee) === "RegExp")
        facts.uses.push(...Array.from(text, (flag) => useOf(`the regular expression flag ${flag}`)));
      else if (text && /defineProperty$|^__publicField$/.test(code.slice(node.callee.start, node.callee.end)))
        define(first, text);
    }
  });
  for (const use of facts.uses) use.guarded ||= tested.has(use.name);
  return facts;
}
